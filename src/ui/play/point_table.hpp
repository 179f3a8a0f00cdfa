#pragma once

#include <functional>
#include <string>
#include <vector>

#include "ui/plot/plot.hpp"

namespace ui {

struct Column {
  std::string key;
  /// By index in the pair: what to sort by, and what to show.
  std::function<double(std::size_t)> value;
  std::function<std::string(std::size_t)> words;
  float share = 1;
  /// In place of the message `key`.
  std::string name = {};

  std::string title() const { return name.empty() ? text::tr(key) : name; }
};

/// Row, y, α, f(x), both margins and ξ.
std::vector<Column> solution_columns(const svm::TrainedPair& pair);
/// Those columns, and after them the first features, in the user's units.
std::vector<Column> with_features(std::vector<Column> columns, const svm::TrainedPair& pair, const Plot& plot);

/// A sortable list of the training points, which selects together with the plot.
class PointTable {
 public:
  void draw(const Box& box, const scene::SharedPair& pair, std::vector<Column> columns, Selection& selection);

 private:
  void draw_head(Box head, const std::vector<Column>& columns);
  void sort(const scene::SharedPair& pair, const Column& column);

  std::string sort_key_ = "table.alpha";
  bool descending_ = true;
  scene::SharedPair sorted_pair_;
  svm::Indices order_;
  std::optional<std::size_t> shown_row_;
};

}  // namespace ui
