// A sweep of one parameter, as charts and as a table. Both return the trial that was clicked.
#pragma once

#include "scene/tuning/study.hpp"
#include "ui/kit/box.hpp"

namespace ui {

/// In the order of scene::Parameter.
constexpr std::array<std::string_view, 3> parameter_names{"cost", "gamma", "degree"};

std::optional<std::size_t> sweep_charts(Box box, const scene::Study& study, const scene::Scene& scene);
/// On the next rows of a panel.
std::optional<std::size_t> sweep_table(const scene::Study& study, const scene::Scene& scene);

}  // namespace ui
