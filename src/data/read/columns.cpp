#include "data/read/columns.hpp"

#include <algorithm>
#include <cmath>

#include "data/read/cell.hpp"
#include "data/read/outline.hpp"

namespace data {
namespace {

/// The rows of data. One that is too short has lost a cell, and no one knows which, so all of its cells are missing.
struct Body {
  const Grid& grid;
  svm::Indices rows;
  std::size_t least_width = 0;

  std::string_view cell(std::size_t row, std::size_t column) const {
    return grid.width(row) < least_width ? std::string_view() : grid.cell(row, column);
  }
};

/// Which decimal marks some cells can only be read with.
struct Marks {
  bool point = false;
  bool comma = false;
};

Marks marks_in(const Body& body, std::size_t column) {
  Marks marks;
  for (const std::size_t row : body.rows) {
    const std::string_view cell = body.cell(row, column);
    if (!cell.contains(',') && (marks.point || !cell.contains('.'))) continue;
    const bool point = cell_number(cell, '.').has_value();
    const bool comma = cell_number(cell, ',').has_value();
    marks.point |= point && !comma;
    marks.comma |= comma && !point;
  }
  return marks;
}

/// Each column's marks: the user's, or its own, or else those of the whole file.
std::vector<Marks> decimal_marks(const Body& body, std::size_t width, std::optional<char> given) {
  const bool settled = given || !body.grid.contains(',');
  std::vector<Marks> marks(width, Marks{.point = given != ',', .comma = given == ','});
  if (settled) return marks;
  Marks anywhere;
  for (std::size_t column = 0; column < width; ++column) {
    marks[column] = marks_in(body, column);
    anywhere.point |= marks[column].point;
    anywhere.comma |= marks[column].comma;
  }
  for (Marks& own : marks) {
    if (!own.point && !own.comma) own = anywhere;
  }
  return marks;
}

/// NaN if the cell is no number, and nothing if it could be two, as 1,234 can.
std::optional<double> number_in(std::string_view cell, Marks marks) {
  if (marks.point != marks.comma) return cell_number(cell, marks.point ? '.' : ',').value_or(NAN);
  const std::optional<double> point = cell_number(cell, '.');
  const std::optional<double> comma = cell_number(cell, ',');
  if (point && comma && point != comma && (marks.comma || cell.contains(','))) return std::nullopt;
  return point.value_or(comma.value_or(NAN));
}

/// False if the cell could be either of two numbers.
bool append_cell(Column& column, std::string_view cell, Marks marks, std::size_t rows) {
  std::optional<double> number = number_in(cell, marks);
  if (!number) return false;
  if (const std::string_view unit = unit_sign(cell); !unit.empty() && !std::isnan(*number)) {
    if (column.unit.empty()) column.unit = unit;
    // Euros among dollars are not on the same scale.
    if (unit != column.unit) number = NAN;
  }
  if (std::isnan(*number) && !is_missing(cell)) {
    column.words.resize(rows);
    column.words[column.numbers.size()] = cell;
  }
  column.numbers.push_back(*number);
  return true;
}

ColumnKind kind_of(const Column& column) {
  const auto numbers = std::ranges::count_if(column.numbers, [](double number) { return !std::isnan(number); });
  const auto words = std::ranges::count_if(column.words, [](const std::string& cell) { return !cell.empty(); });
  if (numbers > words) return ColumnKind::number;
  return words == 0 ? ColumnKind::empty : ColumnKind::text;
}

/// Row by row, which is how the text lies in memory.
text::Result<std::vector<Column>> read_cells(const Body& body, const std::vector<Marks>& marks) {
  std::vector<Column> columns(marks.size());
  for (Column& column : columns) column.numbers.reserve(body.rows.size());
  for (const std::size_t row : body.rows) {
    for (std::size_t k = 0; k < columns.size(); ++k) {
      const std::string_view cell = body.cell(row, k);
      if (append_cell(columns[k], cell, marks[k], body.rows.size())) continue;
      return text::failure("read.ambiguous_number", body.grid.line(row), cell);
    }
  }
  for (Column& column : columns) column.kind = kind_of(column);
  return columns;
}

bool counts_rows(const Column& column) {
  const std::vector<double>& numbers = column.numbers;
  double last = numbers[0] - 1;
  for (const double number : numbers) {
    if (!std::isnan(number) && number != last + 1 && number != last + 2) return false;
    last = std::isnan(number) ? last : number;
  }
  return numbers.size() >= 3 && (numbers[0] == 0 || numbers[0] == 1) && last <= static_cast<double>(numbers.size());
}

bool is_row_number(const Table& table, std::size_t index) {
  constexpr std::array<std::string_view, 13> names{"",   "#",   "id", "index",      "row",  "rowid", "rownames",
                                                   "no", "no.", "nr", "unnamed: 0", "序号", "编号"};
  const Column& column = table.columns[index];
  if (column.kind != ColumnKind::number) return false;
  if (table.named && std::ranges::contains(names, ascii_lower(column.name))) {
    std::vector<double> sorted = column.numbers;
    std::erase_if(sorted, [](double number) { return std::isnan(number); });
    std::ranges::sort(sorted);
    return std::ranges::all_of(sorted, [](double number) { return number == std::floor(number); }) &&
           std::ranges::adjacent_find(sorted) == sorted.end();
  }
  // In a table of three columns, 1, 2, 3, … is more likely one of a plot's two coordinates.
  return index == 0 && table.columns.size() > 3 && counts_rows(column);
}

void name_columns(Table& table, const Grid& grid, const Outline& outline) {
  const std::size_t unnamed = outline.header && grid.width(*outline.header) < outline.filled_width ? 1 : 0;
  for (std::size_t k = 0; k < table.columns.size(); ++k) {
    Column& column = table.columns[k];
    if (outline.header && k >= unnamed) {
      std::string_view name = grid.cell(*outline.header, k - unnamed);
      if (k == 0 && name.starts_with("# ")) name.remove_prefix(2);
      column.name = name;
      std::ranges::replace(column.name, '\n', ' ');
    }
    if (is_row_number(table, k)) column.kind = ColumnKind::row_number;
  }
  while (table.columns.size() > 1 && table.columns.back().kind == ColumnKind::empty &&
         table.columns.back().name.empty()) {
    table.columns.pop_back();
  }
  for (std::size_t k = 0; k < table.columns.size(); ++k) {
    if (table.columns[k].name.empty()) table.columns[k].name = text::tr("read.column_name", k + 1);
  }
}

/// Then it may be a first row with a slip in it.
bool header_has_numbers(const Table& table) { return std::ranges::any_of(table.columns, is_number, &Column::name); }

/// Names above rows that all have more cells are the sign of decimal commas between commas.
bool names_too_few(const Grid& grid, const Outline& outline) {
  if (outline.header || outline.first_row == 0) return false;
  const std::size_t above = outline.first_row - 1;
  return grid.line(above) + 1 == grid.line(outline.first_row) && grid.filled_width(above) >= 3 &&
         grid.width(above) < outline.filled_width;
}

text::Result<Body> find_body(const Grid& grid, const Outline& outline, std::size_t width) {
  Body body{.grid = grid, .rows = {}, .least_width = outline.filled_width};
  for (std::size_t row = outline.first_row; row < grid.size(); ++row) {
    const std::string_view first = grid.cell(row, 0);
    if (first.starts_with("```") || (first.starts_with('#') && grid.width(row) != outline.width)) continue;
    if (grid.filled_width(row) > width) return text::failure("read.long_row", grid.line(row), grid.width(row), width);
    body.rows.push_back(row);
  }
  if (body.rows.empty()) return text::failure("read.no_numbers");
  return check_table_size(body.rows.size(), width).transform([&] { return body; });
}

}  // namespace

text::Result<Table> read_columns(const Grid& grid, Format format, const Hints& hints) {
  const std::optional<Outline> outline = find_outline(grid, hints.header);
  if (!outline) return text::failure("read.no_numbers");
  const bool delimited = format == Format::delimited;
  if (delimited && !hints.header && names_too_few(grid, *outline)) {
    const std::size_t row = outline->first_row;
    return text::failure("read.long_row", grid.line(row), grid.width(row), grid.width(row - 1));
  }
  const std::size_t header_width = outline->header ? grid.filled_width(*outline->header) : 0;
  const std::size_t width = std::max(outline->width, delimited ? header_width : 0);
  const text::Result<Body> body = find_body(grid, *outline, width);
  if (!body) return std::unexpected(body.error());

  Table table{.format = format, .named = outline->header.has_value(), .columns = {}, .lines = {}, .warnings = {}};
  for (const std::size_t row : body->rows) table.lines.push_back(grid.line(row));
  text::Result<std::vector<Column>> columns = read_cells(*body, decimal_marks(*body, width, hints.decimal_mark));
  if (!columns) return std::unexpected(columns.error());
  table.columns = std::move(*columns);
  // Where spaces divide the cells, a line with more words than there are columns does not say which belongs where.
  Outline names = *outline;
  if (header_width > width) names.header.reset();
  table.named = names.header.has_value();
  name_columns(table, grid, names);
  if (table.named && !hints.header && header_has_numbers(table)) {
    table.warnings.push_back(text::message("read.header_guessed", grid.line(outline->header.value_or(0))));
  }
  if (const std::size_t above = outline->first_row - (table.named ? 1 : 0)) {
    table.warnings.push_back(text::message("read.lines_above", above, table.lines[0]));
  }
  return table;
}

}  // namespace data
