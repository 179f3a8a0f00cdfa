#include "ui/tune/candidate_name.hpp"

#include <utility>

#include "data/settings.hpp"
#include "text/numbers.hpp"

namespace ui {

std::string candidate_name(const scene::Candidate& candidate) {
  const svm::Kernel& kernel = candidate.kernel;
  return text::tr("tune.name." + std::string(data::kernel_names[std::to_underlying(kernel.kind)]),
                  text::brief(candidate.cost), text::brief(kernel.gamma), kernel.degree);
}

}  // namespace ui
