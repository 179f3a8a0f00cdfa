#include "svm/cholesky.hpp"

#include <cmath>
#include <span>
#include <utility>

#include "svm/kernel.hpp"

namespace svm {

bool Cholesky::append(std::vector<double> row) {
  const std::size_t r = size();
  for (std::size_t c = 0; c < r; ++c) row[c] = (row[c] - dot(std::span(row).first(c), lower_[c])) / lower_[c][c];
  const double pivot = row[r] - dot(std::span(row).first(r), row);
  if (!(pivot > 0)) return false;
  row[r] = std::sqrt(pivot);
  lower_.push_back(std::move(row));
  return true;
}

std::vector<double> Cholesky::solve(std::vector<double> right) const {
  for (std::size_t r = 0; r < right.size(); ++r) {
    right[r] = (right[r] - dot(std::span(right).first(r), lower_[r])) / lower_[r][r];
  }
  for (std::size_t r = right.size(); r-- > 0;) {
    const double value = right[r] /= lower_[r][r];
    for (std::size_t c = 0; c < r; ++c) right[c] -= value * lower_[r][c];
  }
  return right;
}

void Cholesky::remove(std::size_t k) {
  lower_.erase(lower_.begin() + static_cast<std::ptrdiff_t>(k));
  // Each later row is now one too long. Rotating neighbouring columns keeps L·Lᵀ and clears the extra entry.
  for (std::size_t c = k; c < lower_.size(); ++c) {
    const double length = std::sqrt((lower_[c][c] * lower_[c][c]) + (lower_[c][c + 1] * lower_[c][c + 1]));
    const double cosine = lower_[c][c] / length;
    const double sine = lower_[c][c + 1] / length;
    for (std::size_t r = c; r < lower_.size(); ++r) {
      const double left = lower_[r][c];
      const double right = lower_[r][c + 1];
      lower_[r][c] = (cosine * left) + (sine * right);
      lower_[r][c + 1] = (cosine * right) - (sine * left);
    }
    lower_[c].pop_back();
  }
}

}  // namespace svm
