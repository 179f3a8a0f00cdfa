// From a table's columns to a data set.
#pragma once

#include <functional>
#include <optional>

#include "data/read/table.hpp"

namespace data {

/// Gives the same text for spellings that mean the same class. Letter case in every script needs the browser's tables.
using Fold = std::function<std::string(const std::string&)>;

/// What is left out is guessed.
struct Choice {
  std::optional<std::size_t> label;
  std::optional<svm::Indices> features;
};

/// What a test file must share with the training file.
struct Pattern {
  bool named = false;
  std::vector<std::string> columns;
  std::size_t label = 0;
  svm::Indices features;
  std::vector<std::string> classes;
};

struct Selection {
  Dataset dataset;
  Pattern pattern;
  std::size_t rows_left_out = 0;
  svm::Indices columns_left_out;
  std::vector<text::Message> warnings;
};

/// Rows with a gap in a chosen column are left out, and counted.
text::Result<Selection> select(const Table& table, const Choice& choice, const Fold& fold);

/// With the pattern's columns, found by name if both have names and else by place, and with its classes.
text::Result<Selection> select_like(const Table& table, const Pattern& pattern, const Fold& fold);

}  // namespace data
