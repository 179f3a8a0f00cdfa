#include "text/lines.hpp"

#include <doctest/doctest.h>

TEST_CASE("lines of Chinese are filled, and keep words, numbers and punctuation together") {
  // By the byte, a Chinese character is three wide.
  const auto broken = [](std::string_view words, float width) {
    return text::break_lines(words, width, [](std::string_view piece) { return static_cast<float>(piece.size()); });
  };
  CHECK(broken("共 5 个支持向量", 12) == "共 5 个支\n持向量");
  CHECK(broken("支持向量。间隔", 12) == "支持向\n量。间隔");
  CHECK(broken("最优性（KKT）条件", 12) == "最优性\n（KKT）条\n件");
  CHECK(broken("间隔为0.326左右", 12) == "间隔为\n0.326左右");
  CHECK(broken("间隔\n支持向量", 12) == "间隔\n支持向量");
  CHECK(broken("b is about 31.3672", 14) == "b is about \n31.3672");
  CHECK(text::has_chinese("class 甲"));
  CHECK_FALSE(text::has_chinese("αᵢ ‖w‖ \xe4"));
}
