// Puts images of digits on the screen.
#pragma once

#include <memory>
#include <string>
#include <unordered_map>

#include "data/digits/images.hpp"
#include "ui/kit/draw.hpp"

namespace ui {

/// A large picture with sharp pixels. Values from 0 to 1 take the first colour, and from 0 to −1 the second.
void draw_pixels(const Box& box, svm::Point values, ImU32 above, ImU32 below = 0);
void draw_pixels(const Box& box, const data::Image& image, ImU32 colour);

/// Small pictures by the hundred, from one texture that holds those drawn of late.
/// Its pixels stay on the CPU, so ImGui can upload them again after a lost context.
class Thumbnails {
 public:
  /// In that colour, on a tile tinted with it.
  void draw(const Box& box, const data::Image& image, ImU32 colour);

 private:
  struct Slot {
    std::string ink;
    int last_pass = -1;
  };

  /// Nothing if every slot is on the screen already.
  std::optional<std::size_t> slot_of(const data::Image& image);
  void upload(std::size_t slot, const data::Image& image);

  std::unique_ptr<ImTextureData> texture_;
  std::vector<Slot> slots_;
  std::unordered_map<std::string, std::size_t> slot_with_ink_;
  std::size_t next_slot_ = 0;
};

}  // namespace ui
