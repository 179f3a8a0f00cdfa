#pragma once

#include "data/read/selection.hpp"

namespace data {

/// The classes in a column. Spellings that fold alike are one class, named by the commonest.
struct Classes {
  std::vector<std::string> names;
  /// For each of the rows asked for, an index into `names`.
  svm::Indices labels;
  std::vector<text::Message> warnings;
};

text::Result<Classes> find_classes(const Column& column, const svm::Indices& rows, const Fold& fold);

/// What all spellings of one class have in common: 1 is +1, and Dog is dog.
std::string class_key(const std::string& name, const Fold& fold);

}  // namespace data
