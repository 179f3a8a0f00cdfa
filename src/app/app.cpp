#include "app/app.hpp"

#include <GLFW/glfw3.h>
#include <emscripten/em_asm.h>
#include <imgui_internal.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace app {
namespace {

/// Well under a millisecond.
constexpr svm::Work slice = 1'000'000;

GLFWwindow* open_window() {
  // Emscripten's GLFW swallows keys page-wide, sees one finger and pins the canvas's size. It makes the window and the
  // context; web/page/pointer.ts brings the input.
  // clang-format off
  EM_ASM({ for (const name in GLFW) if (/^on[A-Z]/.test(name)) GLFW[name] = () => {}; });
  // clang-format on
  glfwInit();
  glfwWindowHint(GLFW_ALPHA_BITS, 0);
  glfwWindowHint(GLFW_DEPTH_BITS, 0);
  glfwWindowHint(GLFW_STENCIL_BITS, 0);
  GLFWwindow* window = glfwCreateWindow(1, 1, "", nullptr, nullptr);
  glfwMakeContextCurrent(window);
  return window;
}

}  // namespace

App::App() : window_(open_window()) {
  ImGui::CreateContext();
  ImGui::GetIO().IniFilename = nullptr;
  // Ctrl-click is the browser's business.
  ImGui::GetIO().ConfigMacOSXBehaviors = false;
  ImGui::GetIO().BackendFlags |= ImGuiBackendFlags_RendererHasTextures;
  rebuild_graphics();
}

void App::resize(ImVec2 size, float density) {
  density_ = density;
  ImGui::GetIO().DisplaySize = size;
  ImGui::GetIO().DisplayFramebufferScale = {density, density};
}

void App::set_button(int button, bool down) {
  // ImGui would take a last move together with the release, and the end of a quick drag would be lost.
  if (!down) update();
  ImGui::GetIO().AddMouseButtonEvent(button, down);
}

void App::pinch(const ui::Pinch& pinch) {
  pinch_ = {
      .active = true, .centre = pinch.centre, .shift = pinch_.shift + pinch.shift, .zoom = pinch_.zoom * pinch.zoom};
}

void App::rebuild_graphics() {
  for (ImTextureData* texture : ImGui::GetPlatformIO().Textures) texture->SetTexID(ImTextureID_Invalid);
  painter_ = std::make_unique<render::Painter>();
  interface_painter_ = std::make_unique<InterfacePainter>();
}

/// One pass over the interface. True if it changed the scene, or wants to move on by itself.
bool App::pass(bool drawing) {
  const double now = glfwGetTime();
  ImGui::GetIO().DeltaTime = static_cast<float>(std::clamp(now - std::exchange(last_pass_time_, now), 1e-6, 0.1));

  ImGui::NewFrame();
  ui::sharpen(density_);
  ui::controls().begin_pass();
  const scene::Scene before = session_.scene();
  ui::Frame frame{.session = session_,
                  .scene = before,
                  .picture = picture_,
                  .pinch = std::exchange(pinch_, {}),
                  .drawing = drawing};
  shell_.draw(frame);
  ui::controls().end_pass();
  session_.history.record(std::move(frame.scene));
  if (!ImGui::IsAnyMouseDown()) session_.history.end_gesture();
  ImGui::Render();
  return frame.animating || session_.scene() != before;
}

void App::update() {
  session_.model.show_progress();
  // ImGui takes one press or release in a pass.
  constexpr int most_passes = 8;
  pass(false);
  for (int k = 1; k < most_passes && !ImGui::GetCurrentContext()->InputEventsQueue.empty(); ++k) pass(false);
}

bool App::work(double milliseconds) {
  const scene::Care care = session_.history.in_gesture() ? scene::Care::preview : scene::Care::full;
  ui::View& view = shell_.view(session_.scene());
  const double start = glfwGetTime();
  const auto within = [&](double share) { return (glfwGetTime() - start) * 1000 < share * milliseconds; };
  // The solver goes first, but leaves the picture some of the time.
  bool solving = true;
  while (solving && within(0.75)) solving = session_.model.work(session_.scene(), care, slice);

  bool drawing = view.work(session_, slice);
  while (drawing && within(solving ? 1 : 1.5)) drawing = view.work(session_, slice);
  return solving || drawing;
}

bool App::draw() {
  const bool moving = pass(true);
  const ImVec2 size = ImGui::GetIO().DisplaySize * density_;
  painter_->paint(picture_, static_cast<int>(size.x), static_cast<int>(size.y), density_);
  interface_painter_->paint(*ImGui::GetDrawData());
  glfwSwapBuffers(window_);
  return moving || !ImGui::GetCurrentContext()->InputEventsQueue.empty();
}

}  // namespace app
