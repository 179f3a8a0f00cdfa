#include "ui/kit/widgets.hpp"

#include <imgui_internal.h>

#include <cmath>

#include "text/message.hpp"
#include "text/numbers.hpp"
#include "ui/kit/chart.hpp"
#include "ui/kit/panel.hpp"

namespace ui {
namespace {

using Kind = Control::Kind;
using text::tr;

Axis axis_of(const Range& range) { return {.low = range.low, .high = range.high, .logarithmic = range.logarithmic}; }

double value_at(const Range& range, double share) {
  double value = axis_of(range).value(static_cast<float>(share));
  if (range.logarithmic) value = text::round_to_digits(value, 2);
  return range.step > 0 ? text::round_to_decimals(std::round(value / range.step) * range.step, 9) : value;
}

int notches_of(const Range& range) {
  if (range.logarithmic) return static_cast<int>(std::ceil(8 * std::log10(range.high / range.low)));
  return static_cast<int>(std::lround((range.high - range.low) / range.step));
}

/// A phone's number pads have no minus sign.
std::string_view keypad_for(const Range& range) {
  if (range.least < 0) return "text";
  return range.step >= 1 ? "numeric" : "decimal";
}

Touch sense_toggle(const Box& box, const std::string& id, const std::string& label, bool on) {
  return sense({.kind = Kind::toggle, .id = id, .label = label, .position = on ? 1 : 0, .box = box});
}

}  // namespace

Touch sense(Control control, ImGuiButtonFlags buttons) {
  Touch touch;
  if (control.enabled && !controls().frozen) {
    const ImRect area(control.box.min, control.box.max);
    const ImGuiID id = ImGui::GetID(control.id.c_str());
    ImGui::ItemAdd(area, id);
    touch.clicked = ImGui::ButtonBehavior(area, id, &touch.hovered, &touch.held, buttons);
    touch.pressed = touch.held && ImGui::IsItemActivated();
    if (touch.hovered && control.kind != Kind::surface) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  }
  const bool takes_clicks = control.kind == Kind::button || control.kind == Kind::toggle;
  touch.command = controls().declare(std::move(control));
  if (takes_clicks && touch.command) touch.clicked = true;
  return touch;
}

bool drags_sideways(const Touch& touch) {
  const ImGuiIO& io = ImGui::GetIO();
  const ImVec2 moved = io.MousePos - io.MouseClickedPos[0];
  const bool decided = io.MouseSource == ImGuiMouseSource_Mouse ||
                       (ImGui::IsMouseDragging(0, scroll_threshold) &&
                        (std::abs(moved.x) > std::abs(moved.y) || was_kept_from_scrolling()));
  if (touch.held && decided) keep_from_scrolling();
  return (touch.held && decided) || touch.clicked;
}

float button_width(const std::string& key) {
  return std::max(theme().target, std::ceil(measure(tr(key), Font::body).x) + 22);
}

bool button(const Box& box, const std::string& key, ButtonStyle style) {
  const std::string label = tr(key);
  const Touch touch = sense({.kind = Kind::button, .id = key, .label = label, .enabled = style.enabled, .box = box});
  const Theme& t = theme();
  ImU32 ink = style.enabled ? t.ink : faded(t.muted, 0.55F);
  if (style.primary && style.enabled) {
    fill(box, faded(t.ink, touch.hovered ? 0.85F : 1));
    ink = t.paper;
  } else {
    fill(box, touch.hovered ? t.well : t.paper);
    outline(box, t.line);
  }
  draw_text(box.inset(4, 0), label, Font::body, ink, align::centre);
  return touch.clicked;
}

bool toggle(const Box& box, const std::string& key, bool& on) {
  const std::string label = tr(key);
  const Touch touch = sense_toggle(box, key, label, on);
  const Theme& t = theme();
  fill(box, on || touch.hovered ? t.well : t.paper);
  outline(box, on ? t.ink : t.line, on ? 1.5F : 1);
  draw_text(box.inset(4, 0), label, on ? Font::strong : Font::body, t.ink, align::centre);
  on = on != touch.clicked;
  return touch.clicked;
}

bool checkbox(const Box& box, const std::string& key, bool& on) {
  const std::string label = tr(key);
  const Touch touch = sense_toggle(box, key, label, on);
  Box rest = box;
  const Box mark = rest.cut_left(16, gap).with_height(16);
  if (on) {
    fill(mark, theme().ink, 4);
    const std::array tick{mark.min + ImVec2(4, 8.5F), mark.min + ImVec2(7, 11.5F), mark.min + ImVec2(12, 5)};
    canvas().AddPolyline(tick.data(), tick.size(), theme().paper, 0, 1.8F);
  } else {
    outline(mark, theme().muted, 1, 4);
  }
  draw_text(rest, label, Font::body, theme().ink);
  on = on != touch.clicked;
  return touch.clicked;
}

std::vector<Option> options_from(const std::string& prefix, std::span<const std::string_view> names) {
  std::vector<Option> options;
  for (const std::string_view name : names) {
    const std::string key = prefix + "." + std::string(name);
    options.push_back({.id = key, .label = tr(key)});
  }
  return options;
}

bool segmented(const Box& box, std::span<const Option> options, std::size_t& chosen) {
  const Theme& t = theme();
  const std::size_t before = chosen;
  fill(box, t.well, rounding + 1);
  // Each option gets room for its label or for a finger, and an equal share of the rest.
  const auto label_width = [&](const Option& option) {
    return std::min(std::max(measure(option.label, Font::heading).x, t.target_or(0)), box.width() / 2);
  };
  float spare = box.width();
  for (const Option& option : options) spare -= label_width(option);
  Box rest = box;
  for (std::size_t k = 0; k < options.size(); ++k) {
    const Option& option = options[k];
    const Box cell = rest.cut_left(label_width(option) + (spare / static_cast<float>(options.size())));
    const Touch touch = sense_toggle(cell, option.id, option.label, k == before);
    if (k == before) {
      fill(cell.inset(2), t.raised, rounding - 1);
      outline(cell.inset(2), t.muted, 1, rounding - 1);
    }
    const ImU32 usual = k == before || touch.hovered ? t.ink : t.muted;
    draw_text(cell.inset(3, 0), option.label, k == before ? Font::heading : Font::small,
              option.colour == 0 ? usual : option.colour, align::centre);
    if (touch.clicked) chosen = k;
  }
  return chosen != before;
}

bool menu(const Box& box, const std::string& key, std::span<const Option> options, std::size_t& chosen) {
  Control control{.kind = Kind::menu, .id = key, .label = tr(key), .position = static_cast<int>(chosen), .box = box};
  for (const Option& option : options) control.options.push_back(option.label);
  const std::optional<double> picked = controls().declare(std::move(control)).and_then(text::parse_number);
  outline(box, theme().line);
  Box inside = box.inset(10, 0);
  draw_text(inside.cut_right(12), "▾", Font::body, theme().ink, align::right);
  if (chosen < options.size()) draw_text(inside, options[chosen].label, Font::body, theme().ink);
  if (!picked || *picked < 0 || *picked >= static_cast<double>(options.size())) return false;
  return std::exchange(chosen, static_cast<std::size_t>(*picked)) != chosen;
}

bool number_field(const Box& box, const std::string& key, double& value, const Range& range) {
  const std::string shown = text::brief(value);
  const std::optional<std::string> typed = controls().declare({.kind = Kind::number,
                                                               .id = key + ".value",
                                                               .label = tr(key),
                                                               .value = shown,
                                                               .input_mode = keypad_for(range),
                                                               .box = box});
  const Box field = box.with_height(std::min(box.height(), 24.0F));
  fill(field, theme().well, 5);
  draw_line({field.min.x + 4, field.max.y - 0.5F}, field.max - ImVec2(4, 0.5F), theme().muted);
  draw_text(field.inset(6, 0), shown, Font::strong, theme().ink, align::right);
  if (!typed) return false;
  const std::optional<double> number = text::parse_typed(*typed);
  const bool whole = range.step >= 1;
  if (!number || *number < range.least || *number > range.most || (whole && *number != std::floor(*number))) {
    controls().request("notice", tr(whole ? "kit.type_whole" : "kit.type_number", *typed, text::brief(range.least),
                                    text::brief(range.most)));
    return false;
  }
  return std::exchange(value, *number) != value;
}

bool slider(const std::string& key, double& value, const Range& range, const std::string& note) {
  const Theme& t = theme();
  const double before = value;
  Box whole = next_row(2 * t.target_or(24), t.for_fingers() ? 4 : 2);
  Box top = whole.cut_top(whole.height() / 2);
  const std::string label = tr(key);
  number_field(top.cut_right(std::max(t.target + 12, measure(text::brief(value), Font::strong).x + 14), 4), key, value,
               range);
  if (!note.empty()) draw_text(top.cut_right(measure(note, Font::tiny).x + 3, 2), note, Font::tiny, t.muted);
  draw_text(top, label, Font::body, t.ink);

  const int notches = notches_of(range);
  const Touch touch =
      sense({.kind = Kind::slider,
             .id = key,
             .label = label,
             .value = text::brief(value),
             .position = static_cast<int>(std::lround(axis_of(range).share(value) * static_cast<float>(notches))),
             .notches = notches,
             .box = whole});
  constexpr float knob = 8;
  const Box track = whole.inset(knob, 0).with_height(4);
  if (drags_sideways(touch)) value = value_at(range, (ImGui::GetMousePos().x - track.min.x) / track.width());
  if (const auto notch = touch.command.and_then(text::parse_number)) value = value_at(range, *notch / notches);
  fill(track.inset(-knob, 0), t.line, 2);
  canvas().AddCircleFilled({track.min.x + (track.width() * axis_of(range).share(value)), track.centre().y},
                           touch.held ? knob + 1 : knob, t.ink);
  return value != before;
}

}  // namespace ui
