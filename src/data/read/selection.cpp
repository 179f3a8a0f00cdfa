#include "data/read/selection.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "data/read/cell.hpp"
#include "data/read/classes.hpp"
#include "data/read/label_column.hpp"

namespace data {
namespace {

using Warnings = std::vector<text::Message>;

/// Stands for a feature that a sparse file never mentions.
constexpr std::size_t all_zero = SIZE_MAX;

bool has_word(const Column& column, std::size_t row) { return !column.words.empty() && !column.words[row].empty(); }

/// The rows that have a label and a number for every feature.
svm::Indices complete_rows(const Table& table, std::size_t label, const svm::Indices& features, Warnings& warnings) {
  constexpr std::size_t none = SIZE_MAX;
  svm::Indices gap(table.size(), none);
  for (std::size_t row = 0; row < table.size(); ++row) {
    if (std::isnan(table.columns[label].numbers[row]) && !has_word(table.columns[label], row)) gap[row] = label;
  }
  for (const std::size_t k : features) {
    for (std::size_t row = 0; k != all_zero && row < table.size(); ++row) {
      if (gap[row] == none && std::isnan(table.columns[k].numbers[row])) gap[row] = k;
    }
  }
  svm::Indices complete;
  svm::Indices missing;
  svm::Indices unreadable;
  for (std::size_t row = 0; row < table.size(); ++row) {
    if (gap[row] == none) {
      complete.push_back(row);
    } else {
      (has_word(table.columns[gap[row]], row) ? unreadable : missing).push_back(row);
    }
  }
  for (const auto& [key, rows] : {std::pair{"read.rows_missing", &missing}, {"read.rows_unreadable", &unreadable}}) {
    if (rows->empty()) continue;
    const std::size_t row = rows->front();
    const Column& column = table.columns[gap[row]];
    warnings.push_back(
        text::message(key, rows->size(), table.lines[row], excerpt(column.name), excerpt(column.cell(row))));
  }
  return complete;
}

text::Result<svm::Points> gather_points(const Table& table, const svm::Indices& rows, const svm::Indices& features) {
  if (const auto fits = check_size(rows.size(), features.size()); !fits) return std::unexpected(fits.error());
  std::vector<double> values(rows.size() * features.size());
  for (std::size_t i = 0; i < rows.size(); ++i) {
    for (std::size_t k = 0; k < features.size(); ++k) {
      if (features[k] == all_zero) continue;
      const Column& column = table.columns[features[k]];
      const double value = values[(i * features.size()) + k] = column.numbers[rows[i]];
      if (std::abs(value) > limits::magnitude) {
        return text::failure("read.value_too_large", table.lines[rows[i]], excerpt(column.name));
      }
    }
  }
  return svm::Points(features.size(), std::move(values));
}

/// All but the pattern and the features' names.
text::Result<Selection> take(const Table& table, std::size_t label, const svm::Indices& features, const Fold& fold) {
  Selection selection;
  selection.warnings = table.warnings;
  const svm::Indices rows = complete_rows(table, label, features, selection.warnings);
  if (rows.empty()) return text::failure("read.no_complete_rows");
  selection.rows_left_out = table.size() - rows.size();
  text::Result<Classes> classes = find_classes(table.columns[label], rows, fold);
  if (!classes) return std::unexpected(classes.error());
  selection.warnings.insert(selection.warnings.end(), classes->warnings.begin(), classes->warnings.end());

  std::vector<bool> used(table.columns.size());
  used[label] = true;
  for (const std::size_t k : features) {
    if (k != all_zero) used[k] = true;
  }
  for (std::size_t k = 0; k < used.size(); ++k) {
    if (!used[k]) selection.columns_left_out.push_back(k);
  }
  return gather_points(table, rows, features)
      .and_then([&](svm::Points x) { return make_dataset(std::move(x), std::move(classes->labels), classes->names); })
      .transform([&](Dataset dataset) {
        selection.dataset = std::move(dataset);
        return std::move(selection);
      });
}

void warn_of_columns(const Table& table, const svm::Indices& columns, std::string_view key, Warnings& warnings) {
  constexpr std::size_t most_named = 5;
  std::string names;
  for (std::size_t k = 0; k < std::min(columns.size(), most_named); ++k) {
    names.append(k == 0 ? "" : ", ").append(excerpt(table.columns[columns[k]].name));
  }
  if (columns.size() > most_named) names += ", …";
  if (!columns.empty()) warnings.push_back(text::message(key, columns.size(), names));
}

/// Every column of numbers but the label, unless gaps in it would cost most of the rows.
svm::Indices default_features(const Table& table, std::size_t label, Warnings& warnings) {
  svm::Indices features;
  std::map<std::string_view, svm::Indices> left_out;
  for (std::size_t k = 0; k < table.columns.size(); ++k) {
    const Column& column = table.columns[k];
    if (k == label) continue;
    const auto gaps = std::ranges::count_if(column.numbers, [](double number) { return std::isnan(number); });
    if (column.kind == ColumnKind::text) {
      left_out["read.columns_text"].push_back(k);
    } else if (column.kind == ColumnKind::row_number) {
      left_out["read.columns_row_number"].push_back(k);
    } else {
      (2 * gaps > std::ssize(column.numbers) ? left_out["read.columns_empty"] : features).push_back(k);
    }
  }
  for (const auto& [key, columns] : left_out) warn_of_columns(table, columns, key, warnings);
  return features;
}

text::Result<std::size_t> default_label(const Table& table, Warnings& warnings) {
  const std::optional<LabelGuess> guess = guess_label(table);
  if (!guess) return text::failure("read.no_label", limits::classes);
  if (guess->rival) {
    warnings.push_back(text::message("read.label_guessed", excerpt(table.columns[guess->column].name),
                                     excerpt(table.columns[*guess->rival].name)));
  }
  return guess->column;
}

text::Result<void> check_features(const Table& table, std::size_t label, const svm::Indices& features) {
  if (features.empty()) return text::failure("read.no_features");
  for (const std::size_t k : features) {
    const Column& column = table.columns[k];
    if (k == label) return text::failure("read.label_as_feature", excerpt(column.name));
    if (column.kind == ColumnKind::text || column.kind == ColumnKind::empty) {
      return text::failure("read.feature_not_numbers", excerpt(column.name));
    }
  }
  return {};
}

/// A class of one row among many is often a slip, or a row of totals.
void warn_of_classes(const Dataset& dataset, Warnings& warnings) {
  constexpr std::size_t many = 10;
  const svm::Indices sizes = dataset.samples.class_sizes();
  if (sizes.size() == 1) warnings.push_back(text::message("error.one_class"));
  for (std::size_t k = 0; k < sizes.size() && dataset.samples.size() >= many; ++k) {
    if (sizes[k] == 1) warnings.push_back(text::message("read.lone_class", excerpt(dataset.classes[k])));
  }
}

/// Where the pattern's features are in this table, and last where its label is.
text::Result<svm::Indices> find_columns(const Table& table, const Pattern& pattern) {
  svm::Indices wanted = pattern.features;
  wanted.push_back(pattern.label);
  if (!table.named || !pattern.named) {
    if (table.columns.size() == pattern.columns.size()) return wanted;
    return text::failure("read.test_width", table.columns.size(), pattern.columns.size());
  }
  std::map<std::string, std::size_t> places;
  for (std::size_t k = 0; k < table.columns.size(); ++k) places.try_emplace(ascii_lower(table.columns[k].name), k);
  for (std::size_t& k : wanted) {
    const std::string& name = pattern.columns[k];
    // Its own place first, since two columns may share a name.
    if (k < table.columns.size() && table.columns[k].name == name) continue;
    const auto place = places.find(ascii_lower(name));
    const bool implied = table.format == Format::sparse && k != pattern.label && is_number(name);
    if (place == places.end() && !implied) return text::failure("read.test_column", excerpt(name));
    k = place == places.end() ? all_zero : place->second;
  }
  return wanted;
}

/// Renumbers the labels by the pattern's classes, and leaves out the rows of any other.
void adopt_classes(Selection& selection, const std::vector<std::string>& classes, const Fold& fold) {
  Dataset& dataset = selection.dataset;
  const auto plain = [&](const std::string& name) { return class_key(name, fold); };
  std::vector<std::string> known(classes.size());
  std::ranges::transform(classes, known.begin(), plain);
  const svm::Indices sizes = dataset.samples.class_sizes();
  svm::Indices places;
  for (const std::string& name : dataset.classes) {
    const std::size_t rows = sizes[places.size()];
    places.push_back(static_cast<std::size_t>(std::ranges::find(known, plain(name)) - known.begin()));
    if (places.back() < known.size()) continue;
    selection.warnings.push_back(text::message("read.test_class", rows, excerpt(name)));
    selection.rows_left_out += rows;
  }
  dataset.samples.labels = svm::gather(places, dataset.samples.labels);
  svm::Indices rows = svm::all_indices(dataset.samples.size());
  std::erase_if(rows, [&](std::size_t row) { return dataset.samples.labels[row] == known.size(); });
  dataset.samples = dataset.samples.subset(rows);
  dataset.classes = classes;
}

std::vector<std::string> column_names(const Table& table) {
  std::vector<std::string> names(table.columns.size());
  std::ranges::transform(table.columns, names.begin(), &Column::name);
  return names;
}

}  // namespace

text::Result<Selection> select(const Table& table, const Choice& choice, const Fold& fold) {
  Warnings warnings;
  const text::Result<std::size_t> label = choice.label ? *choice.label : default_label(table, warnings);
  if (!label) return std::unexpected(label.error());
  const svm::Indices features = choice.features ? *choice.features : default_features(table, *label, warnings);
  return check_features(table, *label, features)
      .and_then([&] { return take(table, *label, features, fold); })
      .transform([&](Selection selection) {
        warn_of_classes(selection.dataset, warnings);
        svm::Indices with_units = features;
        std::erase_if(with_units, [&](std::size_t k) { return table.columns[k].unit.empty(); });
        warn_of_columns(table, with_units, "read.columns_unit", warnings);
        selection.warnings.insert(selection.warnings.end(), warnings.begin(), warnings.end());
        selection.pattern = {.named = table.named,
                             .columns = column_names(table),
                             .label = *label,
                             .features = features,
                             .classes = selection.dataset.classes};
        selection.dataset.features = svm::gather(selection.pattern.columns, features);
        return selection;
      });
}

text::Result<Selection> select_like(const Table& table, const Pattern& pattern, const Fold& fold) {
  text::Result<svm::Indices> columns = find_columns(table, pattern);
  if (!columns) return std::unexpected(columns.error());
  const std::size_t label = columns->back();
  columns->pop_back();
  text::Result<Selection> selection = take(table, label, *columns, fold);
  if (!selection) return selection;
  adopt_classes(*selection, pattern.classes, fold);
  if (selection->dataset.samples.size() == 0) return text::failure("read.test_no_class");
  if (table.columns.size() > pattern.columns.size()) {
    warn_of_columns(table, selection->columns_left_out, "read.columns_unused", selection->warnings);
  }
  selection->pattern = pattern;
  selection->dataset.features = svm::gather(pattern.columns, pattern.features);
  return selection;
}

}  // namespace data
