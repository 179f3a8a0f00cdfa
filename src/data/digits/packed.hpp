// The MNIST images that come with the site, as tools/mnist.ts packs them: numbers of four bits, the high half of each
// byte first. An image is its digit, then 1 if it is for testing, then its pixels. A pixel is its level of ink from 1
// to 15, and 0 followed by n stands for n + 1 blank pixels.
#pragma once

#include "data/digits/images.hpp"

namespace data {

text::Result<Collection> unpack_mnist(std::span<const std::uint8_t> bytes);

}  // namespace data
