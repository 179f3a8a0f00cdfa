// Cuts the fonts down to the characters that the page can show.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { copyFileSync, existsSync, globSync, mkdirSync, readFileSync, renameSync } from "node:fs";
import { messageTable } from "./messages.ts";

/** Latin with its accents, for the names in users' files. */
const alphabets = "--unicodes=20-7e,a0-17f";

/** Chinese characters and their punctuation. */
const isChinese = (character: string): boolean => /[\u3000-\u9fff\uff00-\uffef]/.test(character);

/** Every character of that language's messages and of the strings in the C++, and the Chinese of its lessons. */
export function charactersInUse(language: string): string[] {
  const literals = globSync("src/**/*.cpp").flatMap((file) => readFileSync(file, "utf8").match(/"[^"\n]*"/g) ?? []);
  const prose = globSync(`web/lessons/${language}/*`).flatMap((file) => [...readFileSync(file, "utf8")]);
  // Chinese in the C++ is for reading files, and is never shown.
  const signs = [...literals.join("")].filter((character) => !isChinese(character));
  const texts = [...Object.values(messageTable(language)), ...signs, ...prose.filter(isChinese)];
  return [...new Set(texts.join(""))].sort();
}

/** The 6,763 characters of GB 2312, and its punctuation. */
function commonChinese(): string {
  const range = (from: number, to: number): number[] => Array.from({ length: to - from + 1 }, (_, k) => from + k);
  const codes = [0xa1, 0xa3, ...range(0xb0, 0xf7)].flatMap((row) => range(0xa1, 0xfe).flatMap((cell) => [row, cell]));
  return [...new TextDecoder("gbk").decode(Uint8Array.from(codes))].filter(isChinese).join("");
}

/** The file that this fonttools command writes. It is kept, as the Chinese font is slow to cut. */
function fonttools(...command: string[]): string {
  const kept = `.tools/fonts/${createHash("sha1").update(command.join()).digest("hex")}.ttf`;
  if (existsSync(kept)) return kept;
  mkdirSync(".tools/fonts", { recursive: true });
  const unfinished = `${kept}.${process.pid}`;
  execFileSync("fonttools", [...command, `${command[0] === "subset" ? "--output-file" : "--output"}=${unfinished}`]);
  renameSync(unfinished, kept);
  return kept;
}

function subset(source: string, ...choice: string[]): string {
  const plain = ["--no-hinting", "--layout-features=", "--drop-tables+=FFTM,meta,BASE,vhea,vmtx,VVAR"];
  return fonttools("subset", source, ...choice, ...plain);
}

/** For MathML: Latin, Greek, arrows and operators, and the bold and italic letters. It keeps its layout tables. */
function mathsFont(): string {
  const unicodes =
    "20-7e,a0-ff,2c6-36f,391-3f5,2016-2057,20d7,2102-2134,2190-21d4,2200-22c5,2713,27e8-27e9,1d400-1d467,1d6e2-1d71b";
  return fonttools(
    "subset",
    ".tools/env/fonts/DejaVuMathTeXGyre.ttf",
    `--unicodes=${unicodes}`,
    "--no-hinting",
    "--drop-tables+=FFTM",
  );
}

export function writeFonts(folder: string): void {
  const used = [...new Set([...charactersInUse("en"), ...charactersInUse("zh-CN")])];
  const symbols = `--text=${used.filter((character) => character > "~" && !isChinese(character)).join("")}`;
  const variable = subset(".tools/cjk/fonts/NotoSansCJKsc-VF.ttf", `--text=${commonChinese()}`);
  const common = fonttools("varLib.instancer", variable, "wght=400", "--no-optimize", "--quiet");
  const chineseOf = (language: string): string =>
    subset(common, `--text=${charactersInUse(language).filter(isChinese).join("")}`);
  const fonts = {
    regular: subset(".tools/env/fonts/IBMPlexSans-Regular.ttf", alphabets, symbols),
    bold: subset(".tools/env/fonts/IBMPlexSans-SemiBold.ttf", alphabets, symbols),
    symbols: subset(".tools/env/fonts/DejaVuSans.ttf", symbols),
    maths: mathsFont(),
    // English needs only the two characters of the language switch.
    "chinese-en": chineseOf("en"),
    "chinese-zh-CN": chineseOf("zh-CN"),
    "chinese-common": common,
  };
  for (const [name, file] of Object.entries(fonts)) copyFileSync(file, `${folder}/${name}.ttf`);
}
