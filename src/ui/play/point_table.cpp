#include "ui/play/point_table.hpp"

#include <algorithm>

#include "scene/figures.hpp"
#include "text/numbers.hpp"
#include "ui/kit/panel.hpp"

namespace ui {
namespace {

constexpr float least_column_width = 56;

/// Calls `use` with each column and its part of a row.
void across(Box row, const std::vector<Column>& columns, auto use) {
  // A finger must be able to press even the narrowest head.
  const auto share = [](const Column& column) { return std::max(column.share, theme().for_fingers() ? 0.85F : 0); };
  float shares = 0;
  for (const Column& column : columns) shares += share(column);
  const float unit = row.width() / shares;
  for (const Column& column : columns) use(column, row.cut_left(unit * share(column)).inset(4, 0));
}

/// Returns the line as a screen reader should say it.
std::string draw_cells(const Box& row, const std::vector<Column>& columns, std::size_t k) {
  std::string spoken;
  across(row, columns, [&](const Column& column, const Box& cell) {
    const std::string words = column.words(k);
    draw_text(cell, words, Font::small, theme().ink, align::right);
    spoken += (spoken.empty() ? "" : ", ") + column.title() + " " + words;
  });
  return spoken;
}

}  // namespace

std::vector<Column> solution_columns(const svm::TrainedPair& pair) {
  const auto numeric = [](const char* key, auto value, auto format, float share = 1) {
    return Column{.key = key, .value = value, .words = [=](std::size_t k) { return format(value(k)); }, .share = share};
  };
  const auto point = [&pair](std::size_t k) { return scene::point_figures(pair, k); };
  const auto plain = [](double value) { return text::brief(value); };
  const auto three_decimals = [](double value) { return text::amount(value); };
  const double norm = scene::norm_of(pair.solution).value_or(0);
  return {
      numeric(
          "table.row", [&pair](std::size_t k) { return static_cast<double>(pair.rows[k]); }, plain, 0.7F),
      numeric(
          "table.y", [=](std::size_t k) { return point(k).y; }, [](double y) { return y > 0 ? "+1" : "−1"; }, 0.5F),
      numeric(
          "table.alpha", [=](std::size_t k) { return point(k).alpha; },
          [](double alpha) { return text::figure(alpha); }),
      numeric(
          "table.f", [=](std::size_t k) { return point(k).f; }, three_decimals),
      numeric(
          "table.functional", [=](std::size_t k) { return point(k).functional_margin(); }, three_decimals, 1.35F),
      numeric(
          "table.geometric", [=](std::size_t k) { return norm > 0 ? point(k).functional_margin() / norm : 0; },
          [=](double value) { return norm > 0 ? text::figure(value) : "–"; }, 1.7F),
      numeric(
          "table.slack", [=](std::size_t k) { return point(k).slack(); }, three_decimals),
  };
}

std::vector<Column> with_features(std::vector<Column> columns, const svm::TrainedPair& pair, const Plot& plot) {
  const data::Dataset& data = plot.data->all;
  if (pair.rows.back() >= data.samples.size()) return columns;
  for (std::size_t feature = 0; feature < std::min<std::size_t>(data.samples.x.features(), 2); ++feature) {
    const auto value = [&data, &pair, feature](std::size_t k) { return data.samples.x[pair.rows[k]][feature]; };
    columns.push_back({.key = "plot.x" + std::to_string(feature + 1),
                       .value = value,
                       .words = [value](std::size_t k) { return text::brief(value(k)); },
                       .share = data.features.empty() ? 0.8F : 1.7F,
                       .name = feature_title(data, feature)});
  }
  return columns;
}

void PointTable::draw(const Box& box, const scene::SharedPair& pair, std::vector<Column> columns,
                      Selection& selection) {
  // A narrow screen keeps the first columns.
  columns.resize(
      std::clamp<std::size_t>(static_cast<std::size_t>(box.width() / least_column_width), 1, columns.size()));
  const float row_height = theme().target_or(24);
  Box body = box;
  draw_line(box.min, {box.max.x, box.min.y}, theme().line);
  draw_head(body.cut_top(row_height + 6).inset(12, 0), columns);
  if (sorted_pair_ != pair) {
    const auto chosen = std::ranges::find(columns, sort_key_, &Column::key);
    sort(pair, chosen == columns.end() ? columns[0] : *chosen);
  }

  const Panel panel("table", body, {12, 0});
  if (std::exchange(shown_row_, selection.row) != selection.row && selection.row) {
    const auto line = std::ranges::find(order_, *selection.row, [&](std::size_t k) { return pair->rows[k]; });
    ImGui::SetScrollY((static_cast<float>(line - order_.begin()) * row_height) - (body.height() / 2));
  }
  ImGuiListClipper clipper;
  for (clipper.Begin(static_cast<int>(order_.size()), row_height); clipper.Step();) {
    for (int line = clipper.DisplayStart; line < clipper.DisplayEnd; ++line) {
      const std::size_t k = order_[static_cast<std::size_t>(line)];
      const bool selected = selection.row == pair->rows[k];
      const Box row = next_row(row_height, 0);
      if (selected || line % 2 == 0) fill(row, selected ? faded(theme().accent, 0.18F) : theme().well, 4);
      const std::string spoken = draw_cells(row, columns, k);
      const std::string id = "table.line." + std::to_string(pair->rows[k]);
      if (sense({.kind = Control::Kind::toggle, .id = id, .label = spoken, .position = selected ? 1 : 0, .box = row})
              .clicked) {
        selection = {.row = shown_row_ = pair->rows[k]};
      }
    }
  }
}

void PointTable::draw_head(Box head, const std::vector<Column>& columns) {
  across(head, columns, [&](const Column& column, const Box& cell) {
    const bool sorted = column.key == sort_key_;
    const char* arrow = descending_ ? "▾ " : "▴ ";
    const std::string label = (sorted ? arrow : "") + column.title();
    draw_text(cell, label, Font::heading, sorted ? theme().ink : theme().muted, align::right);
    if (!sense({.kind = Control::Kind::button,
                .id = "sort." + column.key,
                .label = text::tr("table.sort", label),
                .box = cell.inset(-4, 0)})
             .clicked)
      return;
    descending_ = sorted && !descending_;
    sort_key_ = column.key;
    sorted_pair_.reset();
  });
}

void PointTable::sort(const scene::SharedPair& pair, const Column& column) {
  sorted_pair_ = pair;
  std::vector<std::pair<double, std::size_t>> keyed(pair->rows.size());
  for (std::size_t k = 0; k < keyed.size(); ++k) keyed[k] = {descending_ ? -column.value(k) : column.value(k), k};
  std::ranges::sort(keyed);
  order_.resize(keyed.size());
  std::ranges::transform(keyed, order_.begin(), [](const auto& entry) { return entry.second; });
}

}  // namespace ui
