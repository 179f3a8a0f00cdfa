#include "ui/play/test_panel.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "text/numbers.hpp"
#include "ui/kit/chart.hpp"
#include "ui/kit/panel.hpp"
#include "ui/plot/plot.hpp"

namespace ui {
namespace {

void error_tile(const Box& box, const char* key, std::size_t errors, std::size_t rows) {
  if (rows == 0) {
    tile(box, key, "–", text::tr("test.no_rows"));
    return;
  }
  const double percent = 100 * static_cast<double>(errors) / static_cast<double>(rows);
  tile(box, key, text::tr("test.percent", text::brief(percent, percent < 10 ? 2 : 3)),
       text::tr("test.count", errors, rows));
}

void confusion_row(Box row, float name_width, const std::vector<ClassKey>& classes, std::size_t actual,
                   const svm::Indices& counts) {
  const std::size_t total = std::max<std::size_t>(std::reduce(counts.begin(), counts.end()), 1);
  const Box whole = row;
  draw_text(row.cut_left(name_width, 4), classes[actual].title, Font::small, classes[actual].colour);
  std::string spoken;
  for (std::size_t predicted = 0; predicted < counts.size(); ++predicted) {
    const Box cell = row.column(predicted, counts.size(), 2);
    const std::string count = std::to_string(counts[predicted]);
    const float share = static_cast<float>(counts[predicted]) / static_cast<float>(total);
    const ImU32 tint = faded(predicted == actual ? theme().good : theme().warning, 0.12F + (0.2F * std::sqrt(share)));
    fill(cell, counts[predicted] == 0 ? theme().well : tint, 4);
    if (const float width = measure(count, Font::tiny).x; width <= cell.width()) {
      draw_text(cell, count, 1.5F * width < cell.width() ? Font::small : Font::tiny,
                counts[predicted] == 0 ? theme().muted : theme().ink, align::centre);
    }
    spoken += (predicted == 0 ? "" : ", ") + text::tr("test.predicted_as", count, classes[predicted].name);
  }
  controls().declare({.id = "test.confusion." + std::to_string(actual),
                      .label = text::tr("test.of_class", classes[actual].name),
                      .value = spoken,
                      .box = whole});
}

}  // namespace

void error_tiles(const scene::Scores& scores) {
  const scene::Prepared& data = *scores.trained->data;
  const Box row = next_row(tile_height, gap);
  error_tile(row.column(0, 2, 6), "test.training_error", scores.training_errors, data.training_rows.size());
  error_tile(row.column(1, 2, 6), "test.test_error", scores.test_errors, data.test_rows.size());
}

void confusion_matrix(const std::vector<svm::Indices>& counts, const std::vector<ClassKey>& classes) {
  const bool few = classes.size() <= 5;
  paragraph("test.confusion_key", text::tr("test.confusion_key"), Font::tiny);
  float name_width = 0;
  for (const ClassKey& key : classes) name_width = std::max(name_width, measure(key.title, Font::small).x + 2);
  name_width = std::min(name_width, few ? 100.0F : 36.0F);
  Box head = next_row(16, 2);
  head.cut_left(name_width, 4);
  for (std::size_t label = 0; label < classes.size(); ++label) {
    const Box cell = head.column(label, classes.size(), 2);
    const ClassKey& key = classes[label];
    draw_text(cell, measure(key.name, Font::tiny).x <= cell.width() ? key.name : key.mark, Font::tiny, key.colour,
              align::centre);
  }
  for (std::size_t label = 0; label < classes.size(); ++label) {
    confusion_row(next_row(few ? 26 : 20, 2), name_width, classes, label, counts[label]);
  }
}

void confusion_section(const scene::Scores& scores) {
  const scene::Prepared& data = *scores.trained->data;
  heading(data.test_rows.empty() ? "test.confusion_training" : "test.confusion_test");
  std::vector<ClassKey> classes;
  classes.reserve(scores.confusion.size());
  for (std::size_t label = 0; label < scores.confusion.size(); ++label) {
    classes.push_back({.name = class_name(data.all, label),
                       .title = class_title(data.all, label),
                       .mark = std::string(class_glyph(label)),
                       .colour = theme().class_colour(label)});
  }
  confusion_matrix(scores.confusion, classes);
}

void roc_section(const scene::Scores& scores) {
  const data::Dataset& data = scores.trained->data->all;
  const svm::ClassPair classes = scores.pair->classes;
  heading("test.roc");
  if (!scores.roc) {
    paragraph("test.roc_key",
              text::tr("test.no_roc", class_name(data, classes.positive), class_name(data, classes.negative)));
    return;
  }
  paragraph("test.roc_key",
            text::tr("test.roc_key", class_name(data, classes.positive), class_name(data, classes.negative)),
            Font::tiny);
  const Chart chart = Chart::framed(next_row(190, 4), {.title = text::tr("test.false_positives")},
                                    {.title = text::tr("test.true_positives")});
  const std::vector<data::RocPoint>& points = scores.roc->points;
  const auto place = [](const data::RocPoint& point) {
    return std::array{point.false_positive_rate, point.true_positive_rate};
  };
  std::vector<std::array<double, 2>> curve;
  for (std::size_t k = 0; k < points.size(); k += 1 + (points.size() / 1000)) curve.push_back(place(points[k]));
  curve.push_back({1, 1});
  draw_dashed(chart.at(0, 0), chart.at(1, 1), theme().muted);
  chart.series(curve, {.colour = theme().accent});
  const auto beyond = std::ranges::partition_point(points, [](const auto& point) { return point.threshold >= 0; });
  const auto [across, up] = place(*std::prev(beyond));
  canvas().AddCircleFilled(chart.at(across, up), 4, theme().ink);
  readout("test.area", text::fixed(scores.roc->area, 3));
}

}  // namespace ui
