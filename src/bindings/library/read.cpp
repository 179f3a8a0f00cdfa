// `open` and `read`. web/library/reader.ts has the types.
#include <emscripten/bind.h>

#include <algorithm>
#include <cmath>
#include <memory>

#include "bindings/common/request.hpp"
#include "data/read/bitmaps.hpp"
#include "data/read/cell.hpp"
#include "data/read/columns.hpp"
#include "data/read/layout.hpp"
#include "data/read/selection.hpp"
#include "data/read/sparse.hpp"
#include "data/scaling.hpp"

namespace bindings {
namespace {

val message_to_js(const text::Message& message) {
  val object = val::object();
  object.set("key", message.key);
  object.set("values", string_array(message.arguments));
  return object;
}

/// `{ value }` or `{ reason }`, which is a message in no language yet.
val verdict(const text::Result<val>& result) {
  val object = val::object();
  object.set(result ? "value" : "reason", result ? *result : message_to_js(result.error()));
  return object;
}

val index_array(const svm::Indices& indices) { return array_of(indices, std::identity{}); }

std::optional<char> optional_letter(const val& option) {
  return option.isString() ? std::optional(option.as<std::string>()[0]) : std::nullopt;
}

val hold(text::Result<data::Tables> tables) {
  return verdict(std::move(tables).transform(
      [](data::Tables read) { return val(std::make_shared<data::Tables>(std::move(read))); }));
}

val check_bytes(double bytes) { return verdict(data::check_bytes(bytes).transform(val::undefined)); }

std::string entry_kind(const std::string& path) {
  return std::string(data::entry_kind_names[std::to_underlying(data::entry_kind(path))]);
}

/// `split` is the CSV splitter. It gives the cells, or the line of a quote that is not closed.
text::Result<data::Table> read_table(const std::string& contents, const val& options, const val& split) {
  const val header = options["header"];
  const data::Hints hints{.header = header.isUndefined() ? std::nullopt : std::optional(header.isTrue()),
                          .decimal_mark = optional_letter(options["decimal"])};
  const text::Result<data::Layout> layout = data::find_layout(contents, optional_letter(options["separator"]));
  if (!layout) return std::unexpected(layout.error());
  if (layout->format == data::Format::sparse) return data::read_sparse(contents);
  if (layout->format == data::Format::whitespace) {
    return data::read_columns(data::Grid::from_whitespace(contents), layout->format, hints);
  }
  const val cells = split(std::string(1, layout->separator), layout->wide_commas);
  if (cells.isNumber()) return text::failure("read.quotes", cells.as<std::size_t>());
  return data::read_columns(data::Grid(cells.as<std::string>()), layout->format, hints);
}

val open_text(const std::string& contents, const val& options, const val& split) {
  return hold(read_table(contents, options, split).transform([](data::Table table) {
    return data::Tables{.training = std::move(table), .test = std::nullopt};
  }));
}

val open_bitmaps(const val& paths, const val& contents) {
  std::vector<data::TextFile> files;
  for (std::string& path : strings(paths)) {
    files.push_back({.path = std::move(path), .contents = contents[files.size()].as<std::string>()});
  }
  return hold(data::read_bitmaps(std::move(files)));
}

val preview(const data::Tables& tables) {
  constexpr std::size_t rows_shown = 10;
  const data::Table& table = tables.training;
  val object = val::object();
  object.set("format", std::string(data::format_names[std::to_underlying(table.format)]));
  object.set("header", table.named);
  object.set("rowCount", table.size());
  object.set("columns", array_of(table.columns, [](const data::Column& column) {
               val entry = val::object();
               entry.set("name", column.name);
               entry.set("kind", std::string(data::column_kind_names[std::to_underlying(column.kind)]));
               return entry;
             }));
  object.set("firstRows", array_of(svm::all_indices(std::min(rows_shown, table.size())), [&](std::size_t row) {
               return array_of(table.columns,
                               [&](const data::Column& column) { return data::excerpt(column.cell(row)); });
             }));
  return object;
}

std::string fold_spelling(const std::string& words) {
  auto folded = val(words).call<val>("normalize", val("NFKC")).call<val>("toUpperCase").as<std::string>();
  if (folded.size() > 1 && folded.ends_with('.')) folded.pop_back();
  return folded;
}

/// A column given by its place or its name.
text::Result<std::size_t> column_from(const val& given, const data::Table& table) {
  const auto name = val::global("String")(given).as<std::string>();
  const auto named = [&] {
    return std::ranges::find(table.columns, name, &data::Column::name) - table.columns.begin();
  };
  const double place = given.isNumber() ? given.as<double>() : static_cast<double>(named());
  if (place >= 0 && place < static_cast<double>(table.columns.size()) && place == std::floor(place)) {
    return static_cast<std::size_t>(place);
  }
  return text::failure("read.unknown_column", name, table.columns.size());
}

text::Result<data::Choice> choice_from(const val& options, const data::Table& table) {
  data::Choice choice;
  if (!options["label"].isUndefined()) {
    const auto label = column_from(options["label"], table);
    if (!label) return std::unexpected(label.error());
    choice.label = *label;
  }
  if (options["features"].isUndefined()) return choice;
  svm::Indices& features = choice.features.emplace();
  for (const val& given : emscripten::vecFromJSArray<val>(options["features"])) {
    const auto feature = column_from(given, table);
    if (!feature) return std::unexpected(feature.error());
    features.push_back(*feature);
  }
  return choice;
}

text::Result<data::Pattern> pattern_from(const val& object) {
  data::Pattern pattern{.named = object["named"].isTrue(),
                        .columns = strings(object["columns"]),
                        .label = object["label"].as<std::size_t>(),
                        .features = numbers<std::size_t>(object["features"]),
                        .classes = strings(object["classes"])};
  if (pattern.features.empty() ||
      std::max(pattern.label, std::ranges::max(pattern.features)) >= pattern.columns.size()) {
    return text::failure("read.option", "like");
  }
  return pattern;
}

val pattern_to_js(const data::Pattern& pattern) {
  val object = val::object();
  object.set("named", pattern.named);
  object.set("columns", string_array(pattern.columns));
  object.set("label", pattern.label);
  object.set("features", index_array(pattern.features));
  object.set("classes", string_array(pattern.classes));
  return object;
}

val selection_to_js(const data::Selection& selection) {
  const data::Dataset& dataset = selection.dataset;
  val packed = val::object();
  packed.set("x", to_js(dataset.samples.x));
  packed.set("labels", typed_array(dataset.samples.labels));
  packed.set("names", string_array(dataset.classes));
  svm::Indices counts = dataset.samples.class_sizes();
  counts.resize(dataset.classes.size());
  val object = val::object();
  object.set("data", packed);
  object.set("featureNames", string_array(dataset.features));
  object.set("pattern", pattern_to_js(selection.pattern));
  object.set("numericLabels", data::are_numbers(dataset.classes));
  object.set("classCounts", index_array(counts));
  object.set("rowsLeftOut", selection.rows_left_out);
  object.set("columnsLeftOut", index_array(selection.columns_left_out));
  object.set("differInScale", data::differ_in_scale(dataset.samples.x));
  object.set("notes", array_of(selection.warnings, message_to_js));
  return object;
}

val choose(const data::Tables& tables, const val& options) {
  const data::Table& table = tables.training;
  const data::Fold fold = options["matchCase"].isTrue() ? data::Fold(std::identity{}) : fold_spelling;
  const auto chosen = [&](const data::Choice& choice) { return data::select(table, choice, fold); };
  const auto alike = [&](const data::Pattern& pattern) { return data::select_like(table, pattern, fold); };
  text::Result<data::Selection> selection = options["like"].isUndefined()
                                                ? choice_from(options, table).and_then(chosen)
                                                : pattern_from(options["like"]).and_then(alike);
  if (!selection || !tables.test) return verdict(selection.transform(selection_to_js));
  return verdict(data::select_like(*tables.test, selection->pattern, fold).transform([&](const data::Selection& test) {
    selection->warnings.insert(selection->warnings.end(), test.warnings.begin(), test.warnings.end());
    val object = selection_to_js(*selection);
    object.set("test", selection_to_js(test)["data"]);
    return object;
  }));
}

}  // namespace

EMSCRIPTEN_BINDINGS(read) {
  emscripten::function("checkBytes", &check_bytes);
  emscripten::function("entryKind", &entry_kind);
  emscripten::function("openText", &open_text);
  emscripten::function("openBitmaps", &open_bitmaps);
  emscripten::class_<data::Tables>("Tables")
      .smart_ptr<std::shared_ptr<data::Tables>>("TablesHandle")
      .function("preview", &preview)
      .function("choose", &choose);
}

}  // namespace bindings
