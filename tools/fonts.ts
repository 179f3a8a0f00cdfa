// Cuts the fonts down to the characters that the page can show.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { copyFileSync, existsSync, globSync, mkdirSync, readFileSync } from "node:fs";
import { messageTable } from "./messages.ts";

/** Latin with its accents, for the names in users' files. */
const alphabets = "--unicodes=20-7e,a0-17f";

/** Every character of the messages, and of the strings in the C++. */
export function charactersInUse(): string {
  const literals = globSync("src/**/*.cpp").flatMap((file) => readFileSync(file, "utf8").match(/"[^"\n]*"/g) ?? []);
  return [...new Set([...Object.values(messageTable("en")), ...literals].join(""))].sort().join("");
}

function subset(source: string, target: string, choice: string[]): void {
  const flags = [
    `.tools/env/fonts/${source}`,
    ...choice,
    "--no-hinting",
    "--layout-features=",
    "--drop-tables+=FFTM,meta",
  ];
  const kept = `build/fonts/${createHash("sha1").update(flags.join()).digest("hex")}.ttf`;
  mkdirSync("build/fonts", { recursive: true });
  if (!existsSync(kept)) execFileSync("pyftsubset", [...flags, `--output-file=${kept}`], { stdio: "inherit" });
  copyFileSync(kept, target);
}

export function writeFonts(folder: string): void {
  const symbols = `--text=${charactersInUse().replace(/[ -~]/g, "")}`;
  subset("IBMPlexSans-Regular.ttf", `${folder}/regular.ttf`, [alphabets, symbols]);
  subset("IBMPlexSans-SemiBold.ttf", `${folder}/bold.ttf`, [alphabets, symbols]);
  subset("DejaVuSans.ttf", `${folder}/symbols.ttf`, [symbols]);
}
