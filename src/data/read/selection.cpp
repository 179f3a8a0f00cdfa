#include "data/read/selection.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#include "data/read/cell.hpp"
#include "data/read/classes.hpp"
#include "data/read/label_column.hpp"

namespace data {
namespace {

using Warnings = std::vector<text::Message>;

constexpr std::size_t absent = SIZE_MAX;

/// False for a feature that a sparse file never mentions, which is zero in every row.
bool has_column(const Table& table, std::size_t k) { return k < table.columns.size(); }

bool has_word(const Column& column, std::size_t row) { return !column.words.empty() && !column.words[row].empty(); }

/// The rows that have a label and a number for every feature.
svm::Indices complete_rows(const Table& table, std::size_t label, const svm::Indices& features, Warnings& warnings) {
  svm::Indices gap(table.size(), absent);
  for (std::size_t row = 0; row < table.size(); ++row) {
    if (std::isnan(table.columns[label].numbers[row]) && !has_word(table.columns[label], row)) gap[row] = label;
  }
  for (const std::size_t k : features) {
    for (std::size_t row = 0; has_column(table, k) && row < table.size(); ++row) {
      if (gap[row] == absent && std::isnan(table.columns[k].numbers[row])) gap[row] = k;
    }
  }
  svm::Indices complete;
  svm::Indices missing;
  svm::Indices unreadable;
  for (std::size_t row = 0; row < table.size(); ++row) {
    if (gap[row] == absent) {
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
      if (!has_column(table, features[k])) continue;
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
    if (has_column(table, k)) used[k] = true;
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

std::vector<std::string> column_names(const Table& table) {
  std::vector<std::string> names(table.columns.size());
  std::ranges::transform(table.columns, names.begin(), &Column::name);
  return names;
}

/// The place among `offered` of each `wanted` name, or `absent`. Columns that share a name are matched in order.
svm::Indices match_names(const std::vector<std::string>& wanted, const std::vector<std::string>& offered) {
  svm::Indices places(wanted.size(), absent);
  svm::Indices left = svm::all_indices(offered.size());
  for (const bool exact : {true, false}) {
    const auto key = [&](const std::string& name) { return exact ? name : ascii_lower(name); };
    std::multimap<std::string, std::size_t> unmatched;
    for (const std::size_t k : std::exchange(left, {})) unmatched.emplace(key(offered[k]), k);
    for (std::size_t k = 0; k < wanted.size(); ++k) {
      const auto first = unmatched.lower_bound(key(wanted[k]));
      if (places[k] != absent || first == unmatched.end() || first->first != key(wanted[k])) continue;
      places[k] = unmatched.extract(first).mapped();
    }
    for (const auto& [name, k] : unmatched) left.push_back(k);
  }
  return places;
}

/// The same pattern, in the terms of this table. Features that a sparse file never mentions come after its columns.
text::Result<Pattern> fit_pattern(const Table& table, Pattern pattern) {
  if (!table.named || !pattern.named) {
    if (table.columns.size() == pattern.columns.size()) return pattern;
    return text::failure("read.test_width", table.columns.size(), pattern.columns.size());
  }
  const std::vector<std::string> wanted = std::exchange(pattern.columns, column_names(table));
  const svm::Indices places = match_names(wanted, pattern.columns);
  for (std::size_t& k : pattern.features) {
    const std::string& name = wanted[k];
    const bool implied = table.format == Format::sparse && name.starts_with('x') && is_number(name.substr(1));
    if (places[k] == absent && !implied) return text::failure("read.test_column", excerpt(name));
    k = places[k] == absent ? pattern.columns.size() : places[k];
    if (k == pattern.columns.size()) pattern.columns.push_back(name);
  }
  if (places[pattern.label] == absent) return text::failure("read.test_column", excerpt(wanted[pattern.label]));
  pattern.label = places[pattern.label];
  return pattern;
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
  const text::Result<Pattern> fitted = fit_pattern(table, pattern);
  if (!fitted) return std::unexpected(fitted.error());
  text::Result<Selection> selection = take(table, fitted->label, fitted->features, fold);
  if (!selection) return selection;
  adopt_classes(*selection, pattern.classes, fold);
  if (selection->dataset.samples.size() == 0) return text::failure("read.test_no_class");
  if (table.columns.size() > pattern.columns.size()) {
    warn_of_columns(table, selection->columns_left_out, "read.columns_unused", selection->warnings);
  }
  selection->pattern = *fitted;
  selection->dataset.features = svm::gather(pattern.columns, pattern.features);
  return selection;
}

}  // namespace data
