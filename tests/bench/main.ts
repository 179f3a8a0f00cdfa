// `./run bench [--seed N] [--only TEXT]` prints Markdown tables. docs/performance.md gives the method.
import { parseArgs } from "node:util";
import { cases } from "./cases.ts";
import { benchLibrary } from "./library.ts";
import { benchMarking } from "./marking.ts";
import { benchPage } from "./page.ts";

const { values: options } = parseArgs({
  options: { seed: { type: "string", default: "1" }, only: { type: "string", default: "" } },
});
if (!/^\d{1,9}$/.test(options.seed)) throw new Error("--seed takes a whole number of up to nine digits.");
const wanted = (name: string): boolean => name.toLowerCase().includes(options.only.toLowerCase());

const chosen = cases.filter(({ name }) => wanted(`library: ${name}`));
const withPage = options.only === "" || options.only.startsWith("page");
if (chosen.length === 0 && !withPage && !wanted("marking"))
  throw new Error(`No case has "${options.only}" in its name.`);
if (chosen.length > 0) await benchLibrary(Number(options.seed), chosen);
if (withPage) await benchPage(Number(options.seed), wanted);
if (wanted("marking")) await benchMarking();
