#pragma once

#include <cstddef>
#include <vector>

#include "svm/bumps.hpp"
#include "svm/model.hpp"

namespace svm {

/// A two-feature model's f on a grid. A large one takes a while, so it pauses as the solver does.
class Field {
 public:
  Field(Model model, const Grid& grid);

  /// True when it is complete.
  bool run(Work budget);

  const Grid& grid() const { return grid_; }
  /// Row after row, from the bottom.
  const std::vector<double>& values() const { return values_; }

  /// About what one node costs.
  static Work work_per_node(const Model& model);

 private:
  void add_support(std::size_t first, std::size_t count);
  void fill_rows(std::size_t first, std::size_t count);

  Model model_;
  Grid grid_;
  std::vector<double> values_;
  /// Support vectors for RBF, and grid rows for the other kernels.
  std::size_t done_ = 0;
};

}  // namespace svm
