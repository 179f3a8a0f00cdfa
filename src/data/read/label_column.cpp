#include "data/read/label_column.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>
#include <set>

#include "data/read/cell.hpp"

namespace data {
namespace {

/// How a column would do as the label.
struct Candidate {
  std::size_t column = 0;
  std::size_t classes = 0;
  bool words = false;
  bool repeats = false;
  /// Only −1, 0 and 1.
  bool signs = false;

  bool likely() const { return classes >= 2 && repeats; }
};

std::optional<Candidate> as_candidate(const Table& table, std::size_t index) {
  const Column& column = table.columns[index];
  std::set<double> numbers;
  std::set<std::string> words;
  std::size_t filled = 0;
  for (std::size_t row = 0; row < table.size(); ++row) {
    const double number = column.numbers[row];
    if (!std::isnan(number)) {
      if (number != std::floor(number)) return std::nullopt;
      numbers.insert(number);
      ++filled;
    } else if (!column.words.empty() && !column.words[row].empty()) {
      words.insert(ascii_lower(column.words[row]));
      ++filled;
    }
    if (numbers.size() + words.size() > limits::classes) return std::nullopt;
  }
  const std::size_t classes = numbers.size() + words.size();
  return Candidate{.column = index,
                   .classes = classes,
                   .words = column.kind == ColumnKind::text,
                   .repeats = classes < filled,
                   .signs = std::ranges::all_of(numbers, [](double number) { return std::abs(number) <= 1; })};
}

std::optional<std::size_t> named_as_label(const Table& table, const svm::Indices& usable) {
  const auto find = [&](std::string_view name) -> std::optional<std::size_t> {
    const auto found =
        std::ranges::find_if(usable, [&](std::size_t k) { return ascii_lower(table.columns[k].name) == name; });
    return found == usable.end() ? std::nullopt : std::optional(*found);
  };
  for (const std::string_view name :
       {"label", "labels", "target", "class", "species", "outcome", "diagnosis", "标签", "类别"}) {
    if (const auto column = find(name)) return column;
  }
  // Beside an x, a y is a coordinate.
  const std::optional<std::size_t> y = find("y");
  return y && !find("x") && as_candidate(table, *y) ? y : std::nullopt;
}

}  // namespace

std::optional<LabelGuess> guess_label(const Table& table) {
  svm::Indices usable = svm::all_indices(table.columns.size());
  std::erase_if(usable, [&](std::size_t k) {
    return table.columns[k].kind == ColumnKind::empty || table.columns[k].kind == ColumnKind::row_number;
  });
  if (const auto named = named_as_label(table, usable)) return LabelGuess{.column = *named, .rival = {}};

  std::vector<Candidate> candidates;
  for (const std::size_t k : usable | std::views::reverse) {
    if (const auto candidate = as_candidate(table, k)) candidates.push_back(*candidate);
  }
  const auto at_an_end = [&](const Candidate& one) {
    return one.column == usable.front() || one.column == usable.back();
  };
  std::erase_if(candidates, [&](const Candidate& one) { return !at_an_end(one) && !one.words; });
  if (candidates.empty()) return std::nullopt;
  std::ranges::stable_sort(candidates, {}, [&](const Candidate& one) {
    const bool last_words = one.words && one.column == usable.back();
    return std::tuple(!one.likely(), !at_an_end(one), !last_words, one.likely() ? one.classes : 0, !one.words,
                      !one.signs);
  });
  const Candidate& best = candidates[0];
  // A column of measurements can be whole numbers too, but they seldom repeat.
  if (!best.words && !best.repeats && best.classes > 2) return std::nullopt;
  LabelGuess guess{.column = best.column, .rival = {}};
  if (candidates.size() > 1 && candidates[1].likely() &&
      (candidates[1].words || candidates[1].classes <= best.classes)) {
    guess.rival = candidates[1].column;
  }
  return guess;
}

}  // namespace data
