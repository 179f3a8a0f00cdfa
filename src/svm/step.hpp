// One SMO step: the best move of two multipliers while all others stay.
// J. Platt, "Sequential Minimal Optimization", 1998. Every solver and every explanation uses this one function.
#pragma once

#include <cstddef>

namespace svm {

/// What a step needs to know of each of its two points.
struct Multiplier {
  std::size_t index = 0;
  double y = 0;
  double alpha = 0;
  double upper = 0;  ///< C
  double error = 0;  ///< E = f(x) − y. Only Eᵢ − Eⱼ matters here, so it may leave b out
};

struct PairKernel {
  double ii = 0;
  double jj = 0;
  double ij = 0;
};

struct Step {
  Multiplier i;  ///< as before the step
  Multiplier j;
  PairKernel kernel;
  double eta = 0;  ///< η = Kᵢᵢ + Kⱼⱼ − 2Kᵢⱼ: how sharply the objective curves along the constraint line
  double low = 0;  ///< L and H: the range of αⱼ that keeps both multipliers in the box
  double high = 0;
  double unclipped = 0;  ///< the αⱼ at the parabola's top or, when η ≤ 0 and it has none, at the better end
  double alpha_i = 0;    ///< as after the step
  double alpha_j = 0;

  /// The αᵢ that keeps Σ αy = 0 when αⱼ becomes `alpha`.
  double partner_of(double alpha) const { return i.alpha + (i.y * j.y * (j.alpha - alpha)); }
  /// The rise of the dual objective when αⱼ becomes `alpha`.
  double gain_at(double alpha) const {
    const double move = alpha - j.alpha;
    return move * ((j.y * (i.error - j.error)) - (eta * move / 2));
  }
  double gain() const { return gain_at(alpha_j); }
  bool moves() const { return alpha_i != i.alpha || alpha_j != j.alpha; }

  /// The change of the coefficients αy.
  double change_i() const { return i.y * (alpha_i - i.alpha); }
  double change_j() const { return j.y * (alpha_j - j.alpha); }
};

Step plan_step(const Multiplier& i, const Multiplier& j, const PairKernel& kernel);

}  // namespace svm
