import { test } from "node:test";
import { examplesIn } from "./examples.ts";

for (const path of ["README.md", "docs/library.md"]) {
  test(`the examples in ${path} give the values that they show`, async () => {
    const { program, check } = examplesIn(path);
    const module = program.replace('"smo-playground"', JSON.stringify(import.meta.resolve("smo-playground")));
    check((await import(`data:text/javascript,${encodeURIComponent(`export ${module}`)}`)).shown);
  });
}
