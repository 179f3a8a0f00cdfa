#pragma once

#include <optional>
#include <vector>

#include "svm/classifier.hpp"
#include "svm/field.hpp"

namespace render {

/// Which class wins the vote at each node of a grid, and how near the border is, so that it can be drawn between nodes.
class Regions {
 public:
  /// Distances are in grid steps, and go no higher than this.
  static constexpr double far = 3;
  /// A value is this times the class, plus the distance. shaders/regions.frag takes it apart.
  static constexpr double class_stride = 4;

  Regions(const svm::Classifier& classifier, const svm::Grid& grid);

  /// True when it is complete.
  bool run(svm::Work budget);

  const svm::Grid& grid() const { return grid_; }
  /// Row after row, from the bottom.
  const std::vector<double>& values() const { return values_; }

  static svm::Work work_per_node(const svm::Classifier& classifier);

 private:
  svm::Grid next_band() const;
  void vote_on_row(std::size_t row);

  svm::Classifier classifier_;
  std::vector<svm::Model> models_;
  svm::Grid grid_;
  std::vector<double> values_;
  /// Each voter's f on a few rows. Whole fields for all voters would take too much memory.
  std::vector<svm::Field> band_;
  bool band_ready_ = false;
  std::size_t rows_voted_ = 0;
};

}  // namespace render
