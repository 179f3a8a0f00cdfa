#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "svm/classifier.hpp"
#include "text/message.hpp"

namespace data {

/// The most that the page and the library take.
namespace limits {
constexpr std::size_t rows = 100'000;
constexpr std::size_t values = 25'000'000;
constexpr std::size_t classes = 32;
/// Squares of sums of such values still fit a double.
constexpr double magnitude = 1e100;
}  // namespace limits

/// Samples, with the names that the user knows them by.
struct Dataset {
  svm::Samples samples;
  /// In sorted order. A class may have no points yet.
  std::vector<std::string> classes;
  /// Empty when the features have no names.
  std::vector<std::string> features;

  bool operator==(const Dataset&) const = default;
};

/// No points, in the plane, of the classes −1 and +1.
Dataset empty_plane();

/// What a feature that has only a number is called.
inline std::string numbered_feature(std::size_t number) { return "x" + std::to_string(number); }
/// Its own name or, counting from 1, its number.
std::string feature_name(const Dataset& dataset, std::size_t feature);

bool are_numbers(const std::vector<std::string>& names);

/// The order of class names: by value if all are numbers, and by their bytes if not.
svm::Indices class_order(const std::vector<std::string>& names);

/// A data set from labels that index `names` in any order.
text::Result<Dataset> make_dataset(svm::Points x, svm::Indices labels, const std::vector<std::string>& names);

/// Whether that much data is within the limits. Ask before spending the memory.
text::Result<void> check_size(std::size_t rows, std::size_t features);

/// Names the first value that is not a number of usable size.
text::Result<void> check_values(const svm::Points& x);

}  // namespace data
