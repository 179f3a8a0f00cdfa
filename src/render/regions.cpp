#include "render/regions.hpp"

#include <algorithm>
#include <cmath>

namespace render {
namespace {

constexpr std::size_t band_rows = 24;

}  // namespace

Regions::Regions(const svm::Classifier& classifier, const svm::Grid& grid) : classifier_(classifier), grid_(grid) {
  for (const auto& voter : classifier.voters) models_.push_back(classifier.model(voter));
}

svm::Work Regions::work_per_node(const svm::Classifier& classifier) {
  svm::Work work = 150;
  for (const auto& voter : classifier.voters) work += 20 + svm::Field::work_per_node(classifier.model(voter));
  return work;
}

/// With a row and a column more, to take slopes from.
svm::Grid Regions::next_band() const {
  const std::size_t rows_done = values_.size() / grid_.columns;
  svm::Grid band = grid_;
  band.bottom += static_cast<double>(rows_done) * grid_.step_y;
  band.rows = std::min(band_rows, grid_.rows - rows_done) + 1;
  band.columns += 1;
  return band;
}

bool Regions::run(svm::Work budget) {
  const auto complete = [&] { return values_.size() == grid_.rows * grid_.columns; };
  const auto columns = static_cast<svm::Work>(grid_.columns);
  while (budget > 0 && !complete()) {
    if (band_.empty() || (band_ready_ && band_.size() < models_.size())) {
      band_.emplace_back(models_[band_.size()], next_band());
      band_ready_ = false;
    } else if (!band_ready_) {
      band_ready_ = band_.back().run(budget);
      budget -= svm::Field::work_per_node(models_[band_.size() - 1]) * columns * static_cast<svm::Work>(band_rows);
    } else {
      vote_on_row(rows_voted_);
      budget -= columns * (150 + (20 * std::ssize(band_)));
      rows_voted_ = (rows_voted_ + 1) % band_rows;
      if (rows_voted_ == 0 || complete()) band_.clear();
    }
  }
  return complete();
}

void Regions::vote_on_row(std::size_t row) {
  const std::size_t pitch = grid_.columns + 1;
  std::vector<double> decisions(band_.size());
  for (std::size_t node = row * pitch; node < (row * pitch) + grid_.columns; ++node) {
    for (std::size_t v = 0; v < band_.size(); ++v) decisions[v] = band_[v].values()[node];
    const std::size_t winner = classifier_.winner(decisions);
    // The border is the nearest line f = 0 beyond which another class wins.
    double distance = far;
    for (std::size_t v = 0; v < band_.size(); ++v) {
      const double f = decisions[v];
      const double across = band_[v].values()[node + 1] - f;
      const double up = band_[v].values()[node + pitch] - f;
      const double squared_slope = (across * across) + (up * up);
      if (!(f * f < distance * distance * squared_slope)) continue;
      decisions[v] = f >= 0 ? -1 : 1;
      if (classifier_.winner(decisions) != winner) distance = std::abs(f) / std::sqrt(squared_slope);
      decisions[v] = f;
    }
    values_.push_back((class_stride * static_cast<double>(winner)) + distance);
  }
}

}  // namespace render
