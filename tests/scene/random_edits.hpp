#pragma once

#include "scene/edits.hpp"
#include "svm/random.hpp"

/// One of the changes that the page can make, drawn at random.
inline void edit_at_random(scene::Scene& scene, svm::Random& random) {
  const std::size_t rows = scene.data->samples.size();
  const std::size_t label = random.below(scene.data->classes.size());
  const double scale = std::pow(10.0, static_cast<double>(random.below(13)) - 6);
  const scene::Place round{static_cast<double>(random.below(600)) / 100, -static_cast<double>(random.below(60)) / 10};
  const scene::Place place = random.below(2) == 0 ? round : scene::Place{scale * random.normal(), random.normal()};
  switch (random.below(rows == 0 ? 11 : 14)) {
    case 0: scene::add_points(scene, {&place, 1}, label); break;
    case 1:
      scene::show_example(scene, {.shape = static_cast<data::Shape>(random.below(data::shape_names.size())),
                                  .size = 4 + random.below(40),
                                  .noise = random.below(101),
                                  .seed = static_cast<std::uint32_t>(random.bits())});
      break;
    case 2: scene.kernel.kind = static_cast<svm::KernelKind>(random.below(4)); break;
    case 3: scene.kernel.gamma = scale * random.uniform(1, 10); break;
    case 4: scene.cost = scale; break;
    case 5: scene.balanced = !scene.balanced; break;
    case 6: scene.preparation.standardise = !scene.preparation.standardise; break;
    case 7: scene.preparation.test_percent = random.below(scene::most_test_percent + 1); break;
    case 8: scene.stepping.rule = static_cast<svm::Rule>(random.below(5)); break;
    case 9: scene.own_line = scene::OwnLine{.ends = {place[0], place[1], round[1], round[0]}, .scale = scale}; break;
    case 10: scene::add_class(scene); break;
    case 11: scene::move_point(scene, random.below(rows), place); break;
    case 12: scene::relabel_point(scene, random.below(rows), label); break;
    default: scene::erase_points(scene, std::array{random.below(rows)});
  }
}
