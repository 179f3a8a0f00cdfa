#include "ui/digits/pictures.hpp"

#include <imgui_internal.h>

#include <cmath>

namespace ui {
namespace {

/// A slot has room for the larger kind of image, and a blank border that keeps its neighbours from bleeding in.
constexpr int slot_side = data::textbook_convention.side + 2;
constexpr int slots_across = 30;
constexpr int texture_side = slot_side * slots_across;

ImTextureRect area_of(std::size_t slot) {
  const auto start = [](std::size_t k) { return static_cast<unsigned short>(k * slot_side); };
  return {.x = start(slot % slots_across), .y = start(slot / slots_across), .w = slot_side, .h = slot_side};
}

}  // namespace

void draw_pixels(const Box& box, svm::Point values, ImU32 above, ImU32 below) {
  const auto side = static_cast<std::size_t>(std::lround(std::sqrt(values.size())));
  const auto corner = [&](std::size_t column, std::size_t row) {
    const ImVec2 place(static_cast<float>(column), static_cast<float>(row));
    // Whole pixels, or seams would show between the squares.
    return ImFloor(box.min + (box.size() * place / static_cast<float>(side)));
  };
  for (std::size_t k = 0; k < values.size(); ++k) {
    const ImU32 colour = faded(values[k] > 0 ? above : below, static_cast<float>(std::abs(values[k])));
    fill({corner(k % side, k / side), corner((k % side) + 1, (k / side) + 1)}, colour, 0);
  }
}

void draw_pixels(const Box& box, const data::Image& image, ImU32 colour) {
  draw_pixels(box, data::points_of(std::array{&image})[0], colour);
}

void Thumbnails::draw(const Box& box, const data::Image& image, ImU32 colour) {
  if (!ImGui::IsRectVisible(box.min, box.max)) return;
  fill(box, ImAlphaBlendColors(theme().paper, faded(colour, 0.1F)), 4);
  const std::optional<std::size_t> slot = slot_of(image);
  if (!slot) return;
  const ImTextureRect area = area_of(*slot);
  const ImVec2 start = ImVec2(area.x, area.y) + ImVec2(1, 1);
  const auto side = static_cast<float>(image.side);
  // The textbook's digits reach the edge of their square.
  const Box inside = box.inset(image.side == data::textbook_convention.side ? box.width() / 10 : 0);
  canvas().AddImage(texture_->GetTexRef(), inside.min, inside.max, start / texture_side,
                    (start + ImVec2(side, side)) / texture_side, colour);
}

std::optional<std::size_t> Thumbnails::slot_of(const data::Image& image) {
  if (!texture_) {
    texture_ = std::make_unique<ImTextureData>();
    texture_->Create(ImTextureFormat_RGBA32, texture_side, texture_side);
    ImGui::RegisterUserTexture(texture_.get());
    slots_.resize(std::size_t{slots_across} * slots_across);
  }
  const int pass = ImGui::GetFrameCount();
  std::string ink(image.ink.begin(), image.ink.end());
  if (const auto held = slot_with_ink_.find(ink); held != slot_with_ink_.end()) {
    slots_[held->second].last_pass = pass;
    return held->second;
  }
  for (std::size_t tries = 0; tries < slots_.size(); ++tries) {
    const std::size_t slot = next_slot_++ % slots_.size();
    if (slots_[slot].last_pass == pass) continue;
    slot_with_ink_.erase(slots_[slot].ink);
    slot_with_ink_[ink] = slot;
    slots_[slot] = {.ink = std::move(ink), .last_pass = pass};
    upload(slot, image);
    return slot;
  }
  return std::nullopt;
}

void Thumbnails::upload(std::size_t slot, const data::Image& image) {
  const ImTextureRect area = area_of(slot);
  const auto line = [&](std::size_t y) {
    return static_cast<ImU32*>(texture_->GetPixelsAt(area.x, area.y + static_cast<int>(y)));
  };
  for (std::size_t y = 0; y < slot_side; ++y) std::fill_n(line(y), slot_side, IM_COL32(255, 255, 255, 0));
  for (std::size_t k = 0; k < image.ink.size(); ++k) {
    line((k / image.side) + 1)[(k % image.side) + 1] = IM_COL32(255, 255, 255, image.ink[k]);
  }
  if (texture_->Status == ImTextureStatus_OK) {
    texture_->Updates.clear();
    texture_->SetStatus(ImTextureStatus_WantUpdates);
  }
  if (texture_->Status == ImTextureStatus_WantUpdates) texture_->Updates.push_back(area);
}

}  // namespace ui
