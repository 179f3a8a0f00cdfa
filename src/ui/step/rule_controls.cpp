#include "ui/step/rule_controls.hpp"

#include "data/settings.hpp"
#include "text/numbers.hpp"
#include "ui/kit/panel.hpp"
#include "ui/kit/section.hpp"
#include "ui/kit/widgets.hpp"

namespace ui {
namespace {

void typed_setting(const std::string& key, double& value, const Range& range) {
  Box row = next_row(theme().target_or(26), 2);
  number_field(row.cut_right(76), key, value, range);
  draw_text(row, text::tr(key), Font::body, theme().ink);
}

}  // namespace

std::string rule_title(svm::Rule rule) {
  return text::tr("rule." + std::string(data::rule_names[std::to_underlying(rule)]));
}

void run_settings(scene::Stepping& stepping, bool uses_seed) {
  const Section section(Part::stepping);
  if (!section) return;
  if (uses_seed) {
    auto seed = static_cast<double>(stepping.seed);
    typed_setting("rule.seed", seed, {.low = 0, .high = 999'999, .step = 1});
    stepping.seed = static_cast<std::uint64_t>(seed);
  }
  typed_setting("rule.tolerance", stepping.tolerance, {.low = 1e-10, .high = 1});
}

void rule_section(scene::Stepping& stepping) {
  const Section section(Part::stepping);
  if (!section) return;
  heading("rule.title");
  std::vector<Option> options = options_from("rule", data::rule_names);
  const std::size_t by_hand = options.size();
  options.push_back({.id = "rule.by-hand", .label = text::tr("rule.by-hand")});
  std::size_t chosen = stepping.by_hand ? by_hand : std::to_underlying(stepping.rule);
  if (menu(next_row(theme().target, 6), "rule.menu", options, chosen)) {
    stepping.by_hand = chosen == by_hand;
    if (!stepping.by_hand) stepping.rule = static_cast<svm::Rule>(chosen);
  }
  paragraph("rule.about", text::tr(options[chosen].id + ".about"));
}

bool ending_verdict(const svm::Solution& reached, const svm::Solution& optimum, bool can_finish) {
  const std::string dual = text::brief(reached.dual);
  if (reached.status == svm::Status::converged) {
    verdict("run.verdict", text::tr("run.converged", reached.steps, dual, text::brief(reached.model.b())), Tone::good);
    return false;
  }
  const bool stalled = reached.status == svm::Status::stalled;
  verdict("run.verdict",
          text::tr(stalled ? "run.stalled" : "run.step_limit", reached.steps, dual, text::brief(reached.model.b()),
                   text::brief(optimum.dual), text::brief(optimum.model.b()), text::brief(reached.violation, 2)),
          Tone::warning);
  return stalled && can_finish && allows(Part::stepping) &&
         button(next_row(theme().target), "run.finish", {.primary = true});
}

}  // namespace ui
