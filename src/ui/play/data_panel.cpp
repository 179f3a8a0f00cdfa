#include "ui/play/data_panel.hpp"

#include <algorithm>

#include "scene/edits.hpp"
#include "ui/kit/panel.hpp"
#include "ui/kit/section.hpp"

namespace ui {
namespace {

/// In the order of the menu.
enum class TestSource : std::uint8_t { none, split, file };

void source_buttons() {
  Box row = next_row(theme().target, 4);
  for (const char* name : {"penguins", "iris"}) {
    const std::string key = std::string("data.") + name;
    if (button(row.cut_right(button_width(key), 4), key)) controls().request("built-in", name);
  }
  if (button(row, "data.open")) controls().request("import", "training");
}

void test_menu(const Box& box, scene::Scene& scene) {
  constexpr std::size_t usual_percent = 30;
  constexpr std::array<std::string_view, 3> names{"none", "split", "file"};
  TestSource source = scene.preparation.test_percent > 0 ? TestSource::split : TestSource::none;
  if (scene.preparation.test_file_rows > 0) source = TestSource::file;
  std::size_t chosen = std::to_underlying(source);
  if (!menu(box, "data.test", options_from("data.test", names), chosen)) return;
  source = static_cast<TestSource>(chosen);
  if (source == TestSource::file) {
    controls().request("import", "test");
  } else {
    scene::drop_test_file(scene);
    scene.preparation.test_percent = source == TestSource::split ? usual_percent : 0;
  }
}

void split_controls(scene::Preparation& how) {
  slider("data.held_out", how.test_percent,
         {.low = 5, .high = scene::most_test_percent, .step = 5, .least = 1, .most = scene::most_test_percent});
  if (button(next_row(theme().target_or(26), 4), "data.resplit")) ++how.split_seed;
}

void feature_controls(scene::Scene& scene) {
  // A longer list would slow every frame, and nobody would read it.
  constexpr std::size_t most_listed = 200;
  std::optional<scene::FeaturePair>& features = scene.preparation.features;
  const std::size_t count = scene.data->samples.x.features();
  const std::array<Option, 2> ways{{{.id = "data.two_features", .label = text::tr("data.two_features")},
                                    {.id = "data.all_features", .label = text::tr("data.all_features", count)}}};
  if (std::size_t way = features ? 0 : 1; segmented(next_row(theme().target, 4), ways, way)) {
    features = way == 0 ? std::optional(scene::FeaturePair{0, 1}) : std::nullopt;
    // The point tools come or go above it, and the panel takes some passes to learn its new height.
    controls().reveal(features ? "data.across" : ways[way].id, 4);
  }
  if (!features) return;
  std::vector<Option> names;
  names.reserve(std::min(count, most_listed));
  for (std::size_t k = 0; k < std::min(count, most_listed); ++k) {
    names.push_back({.id = {}, .label = feature_title(*scene.data, k)});
  }
  for (const std::size_t axis : {0, 1}) {
    const char* key = axis == 0 ? "data.across" : "data.up";
    Box row = next_row(theme().target_or(28), 4);
    draw_text(row.cut_left(52), text::tr(key), Font::small, theme().muted);
    const std::size_t before = (*features)[axis];
    if (menu(row, key, names, (*features)[axis]) && (*features)[0] == (*features)[1]) (*features)[1 - axis] = before;
  }
}

}  // namespace

void data_section(scene::Scene& scene) {
  if (!allows(Part::examples) || !allows(Part::points)) return;
  heading("data.title");
  source_buttons();
  if (scene.data->samples.x.features() > 2) feature_controls(scene);
  const Box row = next_row(theme().target, 4);
  test_menu(row.column(0, 2, gap), scene);
  checkbox(row.column(1, 2, gap), "data.standardise", scene.preparation.standardise);
  if (scene.preparation.test_percent > 0) split_controls(scene.preparation);
}

void pair_menu(Frame& frame) {
  const data::Dataset& data = *frame.scene.data;
  if (data.classes.size() == 2) return;
  const scene::SharedPair& shown = frame.session.model.pair();
  const svm::ClassPair open = shown ? shown->classes : frame.scene.open_pair;
  const std::vector<svm::ClassPair> pairs = svm::class_pairs(scene::prepared(frame.scene)->training.samples);
  if (pairs.size() < 2) return;
  std::vector<Option> options;
  options.reserve(pairs.size());
  for (const auto [first, second] : pairs) {
    options.push_back(
        {.id = {}, .label = text::tr("data.against", class_title(data, first), class_title(data, second))});
  }
  auto chosen = static_cast<std::size_t>(std::ranges::find(pairs, open) - pairs.begin());
  paragraph("data.voting", text::tr("data.voting", pairs.size()));
  if (menu(next_row(theme().target, 6), "data.pair", options, chosen)) frame.scene.open_pair = pairs[chosen];
}

}  // namespace ui
