#include <doctest/doctest.h>

#include "text/message.hpp"
#include "text/numbers.hpp"

TEST_CASE("an argument that looks like a slot stays text") {
  text::define("test.pair", "{1} then {0}");
  CHECK(text::tr("test.pair", "{1}", 7) == "7 then {1}");
}

TEST_CASE("numbers for the eye") {
  CHECK(text::fixed(-0.0001, 3) == "0.000");
  CHECK(text::figure(-2) == "−2.000");
  CHECK(text::figure(0.012345) == "0.0123");
  CHECK(text::figure(0.099999) == "0.100");
  CHECK(text::figure(4e-6) == "4.00e−6");
  CHECK(text::figure(-1000001) == "−1000001");
  CHECK(text::brief(1e6) == "1000000");
  CHECK(text::brief(0.1 + 0.2) == "0.3");
  CHECK(text::exact(0.1 + 0.2) == "0.30000000000000004");
}

TEST_CASE("numbers as people type them") {
  for (const char* half : {"0.5", "0,5", "1/2", " .5 ", "+5e-1", "1 / 2", "0,500", "０．５", "0。5", "1、2", "0，5"})
    CHECK(text::parse_typed(half) == 0.5);
  for (const char* minus_four : {"-2√4", "−√16", "-2^2", "-8/√4", "-1/2^-2"})
    CHECK(text::parse_typed(minus_four) == -4);
  CHECK(text::parse_typed("−0.5") == -0.5);
  for (const char* wrong : {"", "one", "1/0", "nan", "inf", "1,000", "1 2", "+-1", "√-1", "1/2√2", "9^999"})
    CHECK(!text::parse_typed(wrong));
}
