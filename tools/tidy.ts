// Runs clang-tidy on every unit of our own C++, or on those whose path contains an argument.
import { execFile, execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { promisify } from "node:util";

function unitsOf(build: string): string[] {
  const commands: { file: string }[] = JSON.parse(readFileSync(`${build}/compile_commands.json`, "utf8"));
  return commands.map(({ file }) => file).filter((file) => !file.includes("imgui"));
}

const emscriptenFlags = execFileSync("em++", ["--cflags", "-Wno-version-check"], { encoding: "utf8" })
  .trim()
  .split(/\s+/);
/** Left to itself, doctest names its tests by line under Clang 22, and those names clash within one unit. */
const doctestFlags = ["--extra-arg=-DDOCTEST_COUNTER=__COUNTER__", "--extra-arg=-Wno-c2y-extensions"];
const isTest = (file: string): boolean => file.includes("/tests/");
const filters = process.argv.slice(2);
const jobs = [
  ...unitsOf("build/wasm")
    .filter((file) => !isTest(file))
    .map((file) => [file, "-p=build/wasm", ...emscriptenFlags.map((flag) => `--extra-arg-before=${flag}`)]),
  ...unitsOf("build/native")
    .filter(isTest)
    .map((file) => [file, "-p=build/native", ...doctestFlags]),
].filter(([file]) => filters.length === 0 || filters.some((filter) => file?.includes(filter)));

async function work(): Promise<void> {
  for (let job = jobs.pop(); job; job = jobs.pop()) {
    try {
      await promisify(execFile)(
        process.env.CLANG_TIDY ?? "clang-tidy",
        ["--quiet", "--extra-arg=-Wno-unknown-warning-option", ...job],
        {
          maxBuffer: 1 << 26,
        },
      );
    } catch (error) {
      const { stdout, stderr } = error as { stdout: string; stderr: string };
      console.error(stdout || stderr);
      process.exitCode = 1;
    }
  }
}

console.log(`clang-tidy: ${jobs.length} units`);
await Promise.all(Array.from({ length: availableParallelism() }, work));
