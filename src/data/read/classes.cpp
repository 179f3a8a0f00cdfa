#include "data/read/classes.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "data/read/cell.hpp"
#include "text/numbers.hpp"

namespace data {
namespace {

struct Spelling {
  std::string words;
  std::size_t count = 0;
};

}  // namespace

std::string class_key(const std::string& name, const Fold& fold) {
  const std::optional<double> number = text::parse_number(name);
  return number ? text::exact(*number + 0.0) : fold(name);
}

text::Result<Classes> find_classes(const Column& column, const svm::Indices& rows, const Fold& fold) {
  constexpr std::size_t most_spellings = 16 * limits::classes;
  const auto too_many = text::failure("read.too_many_classes", excerpt(column.name), limits::classes);
  Classes classes;
  std::vector<Spelling> spellings;
  std::map<std::pair<double, std::string_view>, std::size_t> places;
  for (const std::size_t row : rows) {
    const double number = column.numbers[row];
    const auto key = std::isnan(number) ? std::pair(0.0, std::string_view(column.words[row]))
                                        : std::pair(number, std::string_view());
    const auto [place, added] = places.try_emplace(key, spellings.size());
    if (added) spellings.push_back({.words = column.cell(row), .count = 0});
    if (spellings.size() > most_spellings) return too_many;
    ++spellings[place->second].count;
    classes.labels.push_back(place->second);
  }

  svm::Indices by_count = svm::all_indices(spellings.size());
  std::ranges::stable_sort(by_count, std::greater{}, [&](std::size_t k) { return spellings[k].count; });
  std::map<std::string, std::size_t> folded;
  svm::Indices class_of(spellings.size());
  for (const std::size_t k : by_count) {
    const std::string& words = spellings[k].words;
    const auto [place, added] = folded.try_emplace(class_key(words, fold), classes.names.size());
    class_of[k] = place->second;
    if (added) {
      classes.names.push_back(words);
    } else {
      classes.warnings.push_back(text::message("read.same_class", excerpt(words), excerpt(classes.names[class_of[k]])));
    }
  }
  if (classes.names.size() > limits::classes) return too_many;
  classes.labels = svm::gather(class_of, classes.labels);
  return classes;
}

}  // namespace data
