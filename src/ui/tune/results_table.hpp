// Shows a batch of trials, on the next rows of a panel.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "scene/tuning/batch.hpp"

namespace ui {

enum class Measure : std::uint8_t { training_error, validation_error, test_error, support_vectors };
constexpr std::array measure_keys{"trials.training", "trials.validation", "trials.test", "trials.support"};

std::string measure_name(Measure measure);
/// Errors are in per cent. Nothing if the trial has no such result, or none yet.
std::optional<double> measured(const scene::Batch& batch, std::size_t trial, Measure measure);
/// The same in words, with a star if the solver stopped short.
std::string measured_words(const scene::Batch& batch, std::size_t trial, Measure measure);

struct ResultRow {
  std::string label;
  /// Its trial in each group of columns.
  std::vector<std::size_t> trials;
  /// It has the scene's own settings.
  bool current = false;
  bool best = false;
};

struct ResultsTable {
  /// Row k is the control "id.k".
  std::string id;
  /// The heading over the rows' labels.
  std::string corner;
  /// A heading for each group of columns. Empty for a single group.
  std::vector<std::string> groups = {};
  /// The columns of each group.
  std::vector<Measure> measures;
  std::vector<ResultRow> rows = {};
};

/// Returns the row that was clicked.
std::optional<std::size_t> draw_results(const ResultsTable& table, const scene::Batch& batch);

/// Progress with Cancel, or why it stopped with Continue. Once all is in, only what the stars and dashes mean.
void batch_status(scene::Batch& batch);

}  // namespace ui
