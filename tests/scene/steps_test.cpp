#include <algorithm>

#include "scene/edits.hpp"
#include "scene/steps/lift.hpp"
#include "scene/steps/own_line.hpp"
#include "scene/steps/timeline.hpp"
#include "scene/steps/trace_export.hpp"
#include "support/problems.hpp"

namespace {

svm::TrainedPair optimum_of(data::Shape shape, const svm::Kernel& kernel, double cost = 5) {
  svm::Training training(data::make_example({.shape = shape}).samples, support::settings_of(kernel, cost));
  training.run(svm::no_pause);
  return training.pairs()[0];
}

svm::TrainedPair moons_optimum() { return optimum_of(data::Shape::moons, {.gamma = 0.5}); }

const scene::Moment& moment_at(scene::Timeline& timeline, std::size_t index) {
  while (timeline.work(index, 50'000)) continue;
  return timeline.moment();
}

svm::Solution ending_of(const svm::PairProblem& pair, const scene::Stepping& stepping) {
  scene::Timeline timeline(pair, stepping);
  moment_at(timeline, scene::most_steps);
  return timeline.after().pair->solution;
}

}  // namespace

TEST_CASE("the timeline gives every step exactly, in whatever order they are asked for") {
  const svm::TrainedPair optimum = moons_optimum();
  for (const svm::Rule rule : support::all_rules) {
    const scene::Stepping stepping{.rule = rule, .seed = 3, .picks = {}};
    std::vector<svm::Solution> forward;
    scene::Run run(optimum, stepping);
    svm::Work budget = svm::no_pause;
    while (const auto next = run.find_step(budget)) {
      run.take(*next);
      forward.push_back(run.stepper().solution());
    }

    scene::Timeline timeline(optimum, stepping);
    svm::Random random(1);
    for (int k = 0; k < 20; ++k) {
      const std::size_t index = random.below(forward.size());
      const svm::Solution& shown = moment_at(timeline, index).after.pair->solution;
      CHECK(shown.alphas == forward[index].alphas);
      CHECK(shown.decisions == forward[index].decisions);
    }
    CHECK(timeline.scout().run().steps() == forward.size());
  }
}

TEST_CASE("a run of 100,000 steps keeps few states, and any step is a short way from one") {
  const svm::TrainedPair optimum = optimum_of(data::Shape::overlapping, {.kind = svm::KernelKind::linear}, 1e5);
  scene::Timeline timeline(optimum, {.rule = svm::Rule::max_violation, .picks = {}});
  moment_at(timeline, 0);
  REQUIRE(timeline.scout().run().steps() >= 100'000);
  CHECK(timeline.saved_states() <= 1024);
  CHECK(timeline.scout().trace().size() < 2000);
  for (const std::size_t index : {99'999, 12'345, 50'000, 49'999}) {
    // The page spends about ten times this in a frame.
    timeline.work(index, 2'000'000);
    CHECK(timeline.moment().index == index);
  }
}

TEST_CASE("a stalled run can be finished") {
  const svm::TrainedPair optimum = moons_optimum();
  scene::Stepping stepping{.rule = svm::Rule::textbook, .picks = {}};
  CHECK(ending_of(optimum, stepping).status == svm::Status::stalled);
  stepping.finish = true;
  const svm::Solution finished = ending_of(optimum, stepping);
  CHECK(finished.status == svm::Status::converged);
  CHECK(finished.dual == support::near(optimum.solution.dual, 1e-5));
}

TEST_CASE("no pair picked by hand gains more than the best possible one") {
  const svm::TrainedPair optimum = moons_optimum();
  double most = 0;
  double promised = 0;
  for (std::size_t j = 1; j < optimum.rows.size(); ++j) {
    scene::Timeline timeline(optimum, {.by_hand = true, .picks = {{0, j}}});
    const scene::Moment& moment = moment_at(timeline, 0);
    if (!moment.attempt || !moment.best_possible) continue;
    CHECK(moment.after.pair->solution.dual == support::near(moment.attempt->step.gain()));
    most = std::max(most, moment.attempt->step.gain());
    promised = moment.best_possible->gain();
  }
  CHECK(most > 0);
  CHECK(most <= promised);
}

TEST_CASE("the trace has a line for each step") {
  const svm::TrainedPair optimum = moons_optimum();
  scene::TraceExport trace(optimum, {});
  while (!trace.run(1'000'000)) continue;
  CHECK(std::ranges::count(trace.csv(), '\n') == ending_of(optimum, {}).steps + 1);
}

TEST_CASE("the optimum's own line scores the optimum's objective, and scaling keeps the geometric margin") {
  const svm::TrainedPair optimum = optimum_of(data::Shape::overlapping, {.kind = svm::KernelKind::linear});
  const std::vector<double> w = optimum.solution.model.w();
  const scene::LineScore best = scene::score_line(optimum.problem, {w[0], w[1]}, optimum.solution.model.b());
  CHECK(best.objective == support::near(optimum.solution.dual, 1e-7));

  scene::OwnLine line = scene::first_line(optimum.problem);
  const scene::LineScore plain = scene::score_line(optimum.problem, line);
  line.scale = 3;
  const scene::LineScore scaled = scene::score_line(optimum.problem, line);
  CHECK(plain.objective > best.objective);
  CHECK(scaled.functional_margin == support::near(3 * plain.functional_margin));
  CHECK(scaled.geometric_margin == support::near(plain.geometric_margin));
}

TEST_CASE("in the lifted space the model is a flat plane") {
  svm::Kernel kernel = scene::square_kernel;
  kernel.gamma = 0.7;
  const svm::TrainedPair optimum = optimum_of(data::Shape::ring, kernel);
  const scene::Triple w = scene::lifted_normal(optimum.solution.model);
  for (std::size_t k = 0; k < optimum.rows.size(); ++k) {
    const double on_plane = svm::dot(w, scene::lifted(optimum.problem.x[k])) + optimum.solution.model.b();
    CHECK(on_plane == support::near(optimum.solution.decisions[k]));
  }
}
