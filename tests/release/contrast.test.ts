// The canvas takes its colours from theme.css, where axe cannot see how they are used.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

const [light, dark] = readFileSync("web/page/theme.css", "utf8").split("prefers-color-scheme: dark");

function coloursOf(css) {
  const channels = (hex) => hex.match(/../g).map((pair) => Number.parseInt(pair, 16) / 255);
  return Object.fromEntries(
    Array.from(css.matchAll(/--([\w-]+): #(\w{6})/g), ([, name, hex]) => [name, channels(hex)]),
  );
}

function luminance(colour) {
  const [red, green, blue] = colour.map((level) =>
    level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function contrast(first, second) {
  const [darker, lighter] = [luminance(first), luminance(second)].sort((a, b) => a - b);
  return (lighter + 0.05) / (darker + 0.05);
}

for (const [theme, css] of Object.entries({ light, dark })) {
  test(`text has a contrast of 4.5 in the ${theme} theme`, () => {
    const { paper, well, raised, line, ...inks } = coloursOf(css);
    assert.equal(Object.keys(inks).length, 15);
    const tinted = (ground, tint, opacity) => ground.map((level, k) => level + opacity * (tint[k] - level));
    const pairs = [
      ...Object.keys(inks).flatMap((ink) => [paper, well, raised].map((ground) => [ink, ground])),
      // Cards and selections, and the deepest cell of the heat map.
      ...["muted", "good", "warning", "accent"].map((ink) => [ink, tinted(paper, inks[ink], 0.12)]),
      ["ink", tinted(well, inks.good, 0.42)],
    ];
    assert.deepEqual(
      pairs.filter(([ink, ground]) => contrast(inks[ink], ground) < 4.5),
      [],
    );
  });
}
