#include "ui/plot/strip.hpp"

#include <algorithm>
#include <cmath>

#include "svm/random.hpp"

namespace ui {
namespace {

constexpr render::Place off_the_strip{0, 1e30};

render::Place in_lane(std::size_t row, double f, bool positive) {
  return {f, (positive ? 1 : -1) * svm::Random(row).uniform(0.16, 0.96)};
}

}  // namespace

void Strip::lay_out(const scene::SharedPair& pair, const std::shared_ptr<const scene::Scores>& scores) {
  if (pair == pair_ && scores == scores_) return;
  pair_ = pair;
  scores_ = scores;
  places_.clear();
  if (!pair) return;
  places_.resize(scores ? scores->decisions.size() : pair->rows.back() + 1, off_the_strip);
  for (std::size_t k = 0; k < pair->rows.size(); ++k) places_[pair->rows[k]] = place_of(*pair, k);
  if (scores) {
    const scene::Prepared& data = *scores->trained->data;
    for (const std::size_t row : data.test_rows) {
      const std::size_t label = data.scaled.labels[row];
      if (!scene::is_in(pair->classes, label) || !std::isfinite(scores->decisions[row])) continue;
      places_[row] = in_lane(row, scores->decisions[row], label == pair->classes.positive);
    }
  }
  reach_ = 2;
  for (const render::Place& place : places_) reach_ = std::max(reach_, std::ceil(std::abs(place[0])));
}

render::Place Strip::place_of(std::size_t row) const { return row < places_.size() ? places_[row] : off_the_strip; }

render::Place Strip::place_of(const svm::TrainedPair& pair, std::size_t k) {
  return in_lane(pair.rows[k], pair.solution.decisions[k], pair.problem.y[k] > 0);
}

std::shared_ptr<const svm::Model> Strip::model() {
  static const std::shared_ptr<const svm::Model> along = [] {
    svm::Model model;
    model.space = {{.kind = svm::KernelKind::linear}, svm::Points(2, {0, 0})};
    model.support = svm::Points(2, {1, 0});
    model.coefficients = {1};
    return std::make_shared<const svm::Model>(std::move(model));
  }();
  return along;
}

}  // namespace ui
