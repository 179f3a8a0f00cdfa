#include "ui/kit/section.hpp"

#include "ui/kit/controls.hpp"
#include "ui/kit/draw.hpp"

namespace ui {
namespace {

scene::Restrictions& restrictions_in_force() {
  static scene::Restrictions restrictions;
  return restrictions;
}

}  // namespace

void restrict_to(const scene::Restrictions& restrictions) { restrictions_in_force() = restrictions; }

bool shows(Part part) { return !restrictions_in_force().hidden.has(part); }

bool shows_any(scene::Parts set) { return !restrictions_in_force().hidden.covers(set); }

bool allows(Part part) { return shows(part) && !restrictions_in_force().locked.has(part); }

Section::Section(Part part)
    : shown_(shows(part)), locks_(!allows(part) && !controls().frozen), first_vertex_(canvas().VtxBuffer.Size) {
  if (locks_) controls().frozen = true;
}

Section::~Section() {
  if (!locks_) return;
  controls().frozen = false;
  ImVector<ImDrawVert>& vertices = canvas().VtxBuffer;
  for (int k = first_vertex_; k < vertices.Size; ++k) {
    const float opacity = static_cast<float>(vertices[k].col >> IM_COL32_A_SHIFT) / 255;
    vertices[k].col = faded(vertices[k].col, 0.55F * opacity);
  }
}

}  // namespace ui
