#include "ui/step/steps_lens.hpp"

#include "scene/figures.hpp"
#include "scene/steps/position.hpp"
#include "text/numbers.hpp"
#include "ui/kit/panel.hpp"
#include "ui/kit/section.hpp"
#include "ui/play/alpha_bars.hpp"
#include "ui/play/solution_panel.hpp"
#include "ui/plot/scenery.hpp"
#include "ui/step/explanation.hpp"
#include "ui/step/rule_controls.hpp"
#include "ui/step/step_diagrams.hpp"
#include "ui/step/step_marks.hpp"

namespace ui {

using text::tr;

bool StepsLens::work(const scene::Scene& scene, const scene::SharedPair& optimum, svm::Work budget) {
  if (key_.renew(optimum, scene.stepping)) {
    timeline_ = std::make_unique<scene::Timeline>(*optimum, scene.stepping);
    first_pick_.reset();
    pick_refusal_.clear();
  }
  const bool running = timeline_->work(scene.viewing.step, budget);
  // Until the wanted step is reached, the one on show stays as it was.
  if (!running || timeline_->moment().index == scene.viewing.step) phase_ = scene.viewing.phase;
  const bool drawing = bench_.plot.work(snapshot().pair, budget);
  const bool comparing = shows_true_boundary() && true_boundary_.work(optimum, bench_.plot, budget);
  if (export_ && export_->run(budget)) controls().request("save-trace", std::exchange(export_, nullptr)->csv());
  return running || drawing || comparing || export_;
}

const scene::Snapshot& StepsLens::snapshot() const {
  const scene::Moment& moment = timeline_->moment();
  return phase_ == scene::Phase::update || !moment.attempt ? timeline_->after() : moment.before;
}

scene::SharedPair StepsLens::shown(const scene::SharedPair& /*optimum*/) const {
  return timeline_ ? snapshot().pair : nullptr;
}

bool StepsLens::at_ending() const {
  const std::optional<scene::Snapshot>& ending = timeline_->scout().ending();
  return ending && ending->pair == snapshot().pair;
}

bool StepsLens::shows_true_boundary() const {
  const svm::Status status = snapshot().pair->solution.status;
  return status == svm::Status::stalled || status == svm::Status::step_limit;
}

void StepsLens::stage(Frame& frame, Box box, const scene::SharedPair& optimum) {
  if (!timeline_) return;
  note_restart(frame.session.scene());
  const bool current = frame.session.model.is_for(frame.scene) && key_.holds(optimum, frame.scene.stepping);
  transport_.draw(frame, box, timeline_->scout(), current);
  const Box table =
      box.cut_bottom(frame.scene.viewing.table && shows(Part::table) ? std::floor(0.36F * box.height()) : 0);
  const bool by_hand = frame.scene.stepping.by_hand;
  const std::optional<std::size_t> clicked = bench_.tools.operate(frame, bench_.plot, box, !by_hand);
  if (clicked && by_hand) pick(frame.scene, *clicked);

  Plot& plot = bench_.plot;
  const scene::Snapshot& now = snapshot();
  std::vector<LegendEntry> legend{{LegendEntry::Mark::violator, "legend.violator"}};
  if (shows_true_boundary()) legend.push_back({LegendEntry::Mark::dashed, "legend.optimum"});
  {
    const Clip clip(box);
    mark_violators(plot, now);
  }
  draw_plot(frame, plot, now.pair, legend);
  if (shows_true_boundary()) true_boundary_.draw(frame);
  if (table.height() > 0)
    bench_.table.draw(table, now.pair, with_features(step_columns(now), *now.pair, plot), bench_.plot.selection);

  const Clip clip(box);
  const std::optional<svm::Attempt>& attempt = timeline_->moment().attempt;
  if (first_pick_) {
    mark_member(plot, *now.pair, *first_pick_, "step.mark_i", box.max);
  } else if (attempt) {
    mark_pair(plot, *now.pair, attempt->step);
  }
  // With nothing to undo, this is the fresh scene of a lesson and no edit.
  if (restarted_ && frame.session.history.can_undo()) {
    const Box tag =
        draw_tag({box.centre().x, box.max.y - 24}, tr("run.restarted"), Font::small, theme().accent, align::above);
    controls().declare(
        {.kind = Control::Kind::status, .id = "run.restarted", .value = tr("run.restarted"), .box = tag});
  }
}

void StepsLens::note_restart(const scene::Scene& now) {
  const scene::Scene last = std::exchange(last_scene_, now);
  const bool edited = !scene::same_task(last, now) || last.stepping != now.stepping;
  if (edited) transport_.pause();
  restarted_ = !scene::is_under_way(now.viewing) && (restarted_ || (edited && scene::is_under_way(last.viewing)));
}

void StepsLens::pick(scene::Scene& scene, std::size_t row) {
  const svm::TrainedPair& pair = *snapshot().pair;
  const std::optional<std::size_t> second = scene::index_in(pair, row);
  const std::optional<std::size_t> first = std::exchange(first_pick_, first_pick_ ? std::nullopt : second);
  pick_refusal_.clear();
  bench_.plot.selection.place.reset();
  if (!first || !second || first == second) return;

  // A pick in the middle of a run replaces what came after.
  scene::Stepping picked = scene.stepping;
  picked.picks.resize(std::min(picked.picks.size(), scene::steps_taken(scene.viewing)));
  picked.picks.push_back({.i = *first, .j = *second});
  picked.finish = false;
  scene::Run trial(pair, picked);
  svm::Work budget = svm::no_pause;
  while (const std::optional<svm::Attempt> next = trial.find_step(budget)) trial.take(*next);
  if (trial.passed_over().count > 0) {
    pick_refusal_ = refusal_sentence(trial.passed_over().latest.back(), pair);
    return;
  }
  scene.stepping = picked;
  scene::go_to(scene.viewing, picked.picks.size());
  bench_.plot.selection = {};
}

void StepsLens::setup(Frame& frame) {
  scene::Stepping& stepping = frame.scene.stepping;
  rule_section(stepping);
  run_settings(stepping, !stepping.by_hand && stepping.rule >= svm::Rule::platt);
  if (!timeline_ || !shows(Part::figures)) return;
  const svm::TrainedPair& now = *snapshot().pair;
  heading("run.now");
  readout("run.dual", text::brief(now.solution.dual));
  readout("solution.bias", text::brief(text::round_to_decimals(now.solution.model.b(), 11)));
  readout("solution.margin", margin_text(now.solution));
  readout("run.violation", text::brief(text::round_to_decimals(now.solution.violation, 11), 3));
  svm::Indices marked;
  if (const auto& attempt = timeline_->moment().attempt) marked = {attempt->step.i.index, attempt->step.j.index};
  alpha_bars(now, bench_.plot.selection, marked);
  const Box row = next_row(theme().target, 0);
  if (shows(Part::table)) toggle(row.column(0, 2, 6), "bar.table", frame.scene.viewing.table);
  if (shows(Part::multipliers) && button(row.column(1, 2, 6), "run.export", {.enabled = !export_}))
    export_ = std::make_unique<scene::TraceExport>(now, stepping);
  transport_.settings();
}

void StepsLens::by_hand_section(scene::Scene& scene) {
  const scene::Moment& moment = timeline_->moment();
  const svm::TrainedPair& pair = *snapshot().pair;
  if (!pick_refusal_.empty()) {
    verdict("pick.refusal", pick_refusal_, Tone::warning);
  } else if (moment.attempt && moment.best_possible && !first_pick_ && shows(Part::optimum)) {
    const svm::Step& best = *moment.best_possible;
    verdict("pick.gain",
            tr("pick.gain", text::brief(moment.attempt->step.gain(), 4), text::brief(best.gain(), 4),
               pair.rows[best.i.index], pair.rows[best.j.index]),
            Tone::plain);
  }
  if (pair.solution.status != svm::Status::running) return;
  paragraph("pick.prompt", tr(first_pick_ ? "pick.second" : "pick.first"), Font::strong, theme().accent);
  if (at_ending() && !scene.stepping.picks.empty() && allows(Part::stepping) &&
      button(next_row(theme().target), "run.finish")) {
    scene.stepping.finish = true;
    scene::go_to(scene.viewing, scene::most_steps);
  }
}

void StepsLens::details(Frame& frame, const scene::SharedPair& optimum) {
  if (!timeline_) return;
  scene::Scene& scene = frame.scene;
  const scene::Moment& moment = timeline_->moment();
  const svm::TrainedPair& now = *snapshot().pair;
  if (scene.stepping.by_hand) by_hand_section(scene);
  if (now.solution.status != svm::Status::running) {
    if (ending_verdict(now.solution, optimum->solution, !scene.stepping.finish)) {
      scene.stepping.finish = true;
      scene::go_to(scene.viewing, scene::most_steps);
    }
    if (now.solution.status == svm::Status::stalled)
      explain_passed_over("run.passed_at_end", timeline_->scout().run().passed_over(), now);
  }
  if (!moment.attempt) return;
  const std::optional<std::int64_t>& handover = timeline_->scout().run().handed_over_at();
  if (handover && std::cmp_greater_equal(moment.index, *handover))
    paragraph("run.handed_over", tr("run.handed_over", *handover));
  draw_step_diagrams(next_row(150, 6), moment.attempt->step, phase_);
  scene::Phase phase = phase_;
  explain_step(moment, *moment.attempt, phase);
  if (phase != phase_) scene.viewing.phase = phase;
  explain_passed_over("run.passed_before", moment.passed_over, now);
  selection_section(bench_.plot, now);
}

}  // namespace ui
