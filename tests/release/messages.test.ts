import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { globSync, readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { charactersInUse } from "../../tools/fonts.ts";
import { messageTable, translations } from "../../tools/messages.ts";

const english = messageTable("en");
const keys = Object.keys(english);
const code = globSync(["src/**/*.{cpp,hpp}", "web/**/*.ts"])
  .map((file) => readFileSync(file, "utf8"))
  .join("\n")
  .replace(/^(#include|import) .*|^\s*\/\/.*/gm, "");
const found = (pattern, text = code) => Array.from(text.matchAll(pattern), ([, part]) => part);

/** The strings in the code, and the fixed parts of its templates. */
const literals = new Set([...found(/"([\w.-]+)(?=")/g), ...found(/[`}]([\w.]+)(?=\$\{|`)/g)]);

/** A key may be put together from a prefix, a name and a suffix, as "rule." + "platt" + ".about". */
function isComposed(key) {
  const switches = found(/(?:options_from\(|segmented\(.*?, )"([\w.]+)",/g).map((prefix) => `${prefix}.`);
  const prefixes = ["", ...switches, ...[...literals].filter((literal) => /[._]$|\.x$/.test(literal))];
  const suffixes = ["", ...[...literals].filter((literal) => /^[._]/.test(literal))];
  const isName = (name) => literals.has(name) || /^\d$/.test(name);
  return prefixes.some((prefix) =>
    suffixes.some((suffix) => {
      const name = key.slice(prefix.length, key.length - suffix.length);
      return key === prefix + name + suffix && (isName(name) || (suffix && isComposed(prefix + name)));
    }),
  );
}

test("every key that the code names has a message", () => {
  const subjects = new Set(keys.map((key) => key.split(".")[0]));
  // These take the name of a control, which need not be a key.
  const withoutNames = code.replace(
    /(\bid(?: =|:) |\b(?:paragraph|verdict|announce|term_row|say)\([^"]*)"[^"]*"|\bid = \w+ \? .*/g,
    "",
  );
  const looksLikeKey = found(/"([a-z_]+(?:\.\w+)+)"/g, withoutNames).filter((key) => subjects.has(key.split(".")[0]));
  const asked = found(/\b(?:tr|failure|message|heading|readout)\("([\w.]+)"[,)]/g);
  const isFile = (name) => /\.(css|csv|png|py|range|smo|svg|txt|wasm|js)$/.test(name);
  const isPrefix = (name) => keys.some((key) => key.startsWith(name));
  const missing = [...asked, ...looksLikeKey.filter((name) => !isFile(name) && !isPrefix(name))];
  assert.deepEqual([...new Set(missing.filter((key) => !(key in english)))], []);
});

test("every message is used", () => {
  assert.deepEqual(
    keys.filter((key) => !literals.has(key) && !isComposed(key)),
    [],
  );
});

test("no key stands twice in a language", () => {
  for (const language of readdirSync("web/messages")) {
    const text = globSync(`web/messages/${language}/*`).map((file) => readFileSync(file, "utf8"));
    const all = found(/^ {2}"([^"]+)":/gm, text.join("\n"));
    assert.deepEqual(
      all.filter((key, k) => all.indexOf(key) !== k),
      [],
    );
  }
});

test("a translation has the placeholders of its English, and no key that English lacks", () => {
  const slots = (pattern) => pattern && [...new Set(found(/\{(\d)\}/g, pattern))].sort();
  for (const language of translations()) {
    for (const [key, pattern] of Object.entries(messageTable(language)))
      assert.deepEqual(slots(pattern), slots(english[key]), `${language} ${key}`);
  }
});

test("every message and lesson is translated", () => {
  for (const language of translations()) {
    const table = messageTable(language);
    assert.deepEqual(
      keys.filter((key) => english[key] && !table[key]),
      [],
    );
    assert.deepEqual(readdirSync(`web/lessons/${language}`), readdirSync("web/lessons/en"));
  }
});

function glyphsOf(...fonts) {
  const list = "import sys, fontTools.ttLib as t\nfor f in sys.argv[1:]: print(*t.TTFont(f).getBestCmap())";
  const codes = execFileSync("python", ["-c", list, ...fonts.map((name) => `dist/site/${name}.ttf`)]);
  return new Set(found(/(\d+)/g, String(codes)).map((code) => String.fromCodePoint(Number(code))));
}

test("the fonts have every character that a language shows", () => {
  for (const language of readdirSync("web/messages")) {
    // English stands in for what a translation lacks, and the large font replaces the small one.
    const shown = [
      ...charactersInUse(language),
      ...Object.values(english)
        .join("")
        .replace(/\p{sc=Han}/gu, ""),
    ];
    for (const fonts of [
      ["regular", `chinese-${language}`],
      ["bold", "chinese-common"],
    ]) {
      const glyphs = glyphsOf("symbols", ...fonts);
      const missing = shown.filter((character) => character >= " " && !glyphs.has(character));
      assert.deepEqual(missing, [], `${language} in ${fonts}`);
    }
  }
});
