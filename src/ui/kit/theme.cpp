#include "ui/kit/theme.hpp"

#include <imgui_internal.h>

#include <algorithm>
#include <cstdlib>

namespace ui {
namespace {

ImFont* add_face(const std::vector<std::uint8_t>& file, float line_height_in_ems, ImFontConfig config) {
  void* owned_by_atlas = IM_ALLOC(file.size());
  std::ranges::copy(file, static_cast<std::uint8_t*>(owned_by_atlas));
  // ImGui sizes a face by its line height; this gives merged faces the same em.
  return ImGui::GetIO().Fonts->AddFontFromMemoryTTF(owned_by_atlas, static_cast<int>(file.size()),
                                                    100 * line_height_in_ems, &config);
}

}  // namespace

Theme& theme() {
  static Theme current;
  return current;
}

void load_colours(const std::function<std::string(const std::string&)>& lookup) {
  const auto colour = [&](const std::string& name) {
    const auto rgb = static_cast<ImU32>(std::strtoul(lookup(name).substr(1).c_str(), nullptr, 16));
    return IM_COL32(rgb >> 16, (rgb >> 8) & 0xff, rgb & 0xff, 0xff);
  };
  Theme& now = theme();
  for (const auto& [name, slot] : {std::pair{"paper", &now.paper},
                                   {"well", &now.well},
                                   {"raised", &now.raised},
                                   {"line", &now.line},
                                   {"ink", &now.ink},
                                   {"muted", &now.muted},
                                   {"accent", &now.accent},
                                   {"good", &now.good},
                                   {"warning", &now.warning}}) {
    *slot = colour(name);
  }
  for (std::size_t k = 0; k < class_styles; ++k) now.classes[k] = colour("class-" + std::to_string(k));

  ImGuiStyle& style = ImGui::GetStyle();
  style.ItemSpacing = {gap, gap};
  style.WindowPadding = {0, 0};
  style.WindowBorderSize = 0;
  style.ScrollbarSize = 9;
  style.AntiAliasedLinesUseTex = false;  // that texture is made for one density
  style.CircleTessellationMaxError = 0.1F;
  style.Colors[ImGuiCol_ScrollbarBg] = {};
  style.Colors[ImGuiCol_ScrollbarGrab] = ImColor(faded(now.muted, 0.35F));
  style.Colors[ImGuiCol_ScrollbarGrabHovered] = style.Colors[ImGuiCol_ScrollbarGrabActive] = ImColor(now.muted);
}

ImFont* load_font(const std::vector<std::uint8_t>& letters, const std::vector<std::uint8_t>& symbols,
                  const std::vector<std::uint8_t>& chinese) {
  add_face(letters, 1.3F, {});
  // The subscripts ᵢ and ⱼ must be told apart at a glance, so they come from a larger copy.
  static constexpr std::array<ImWchar, 5> subscripts{u'ᵢ', u'ᵢ', u'ⱼ', u'ⱼ', 0};
  ImFontConfig merged;
  merged.MergeMode = true;
  merged.GlyphExcludeRanges = subscripts.data();
  add_face(symbols, 1.164F, merged);
  merged.GlyphExcludeRanges = nullptr;
  // A little over its own 1.2, so that the strokes stay apart in the smallest text.
  add_face(chinese, 1.26F, merged);
  merged.GlyphOffset.y = 20;
  return add_face(symbols, 1.164F * 1.4F, merged);
}

void sharpen(float density) {
  ImGui::GetDrawListSharedData()->InitialFringeScale = 1 / density;
  for (ImFont* font : {theme().regular, theme().bold}) {
    font->CurrentRasterizerDensity = density;
    font->LastBaked = nullptr;
  }
}

ImU32 faded(ImU32 colour, float opacity) {
  return (colour & ~IM_COL32_A_MASK) | (static_cast<ImU32>(255 * opacity) << IM_COL32_A_SHIFT);
}

const char* class_glyph(std::size_t label) {
  // In the order of the shapes in shaders/marker.frag.
  constexpr std::array<const char*, class_styles> glyphs{"■", "●", "▲", "◆", "▼", "✚", "✖", "◀", "▶", "✶"};
  return glyphs[label % class_styles];
}

}  // namespace ui
