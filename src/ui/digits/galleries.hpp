// The pictures of a model. Each fills the next rows of a panel, and a click on an image puts it on the pad.
#pragma once

#include "ui/digits/exhibit.hpp"

namespace ui {

/// The training images along f(x), with the boundary and the margin: the plane's picture, seen edge on.
void number_line(const Exhibit& exhibit, scene::Digits& digits, float height);
/// By α, the largest first.
void support_gallery(const Exhibit& exhibit, scene::Digits& digits);
/// The test images that the model reads wrongly.
void mistake_gallery(const Exhibit& exhibit, scene::Digits& digits);
/// w has a weight for each pixel, so it is an image too.
void weight_picture(const Exhibit& exhibit, scene::Digits& digits);

/// An image of the collection, somewhere on the screen.
struct Placed {
  Box box;
  std::size_t specimen = 0;
};

/// Makes one control of many images. A click picks one, and a key the one after that on the pad.
void pick_among(const std::string& key, const Box& box, const std::vector<Placed>& images, scene::Digits& digits);

}  // namespace ui
