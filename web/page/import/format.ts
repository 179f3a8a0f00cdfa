// The menus that overrule how a file is read.
import type { OpenOptions } from "../../library/file-types.ts";
import { element } from "../dom.ts";
import type { Page } from "../page.ts";
import { type Entry, menu } from "./menu.ts";

const encodings = "UTF-8 GBK Big5 Shift_JIS EUC-KR Windows-1250 Windows-1251 Windows-1252 UTF-16".split(" ");

/** The option that settles each of these refusals. */
const remedies: Record<string, keyof OpenOptions> = { "read.encoding": "encoding", "read.ambiguous_number": "decimal" };

export interface FormatMenus {
  node: HTMLElement;
  /** Opens the menus at the one that would settle a refusal, if there is one. */
  offerRemedy(reasonKey: string | undefined): void;
}

/** The menus write to `options`. */
export function formatMenus({ tr }: Page, options: OpenOptions, changed: () => void, more: HTMLElement): FormatMenus {
  function field<Name extends keyof OpenOptions>(name: Name, entries: Entry<OpenOptions[Name]>[]): HTMLElement {
    const select = menu(`import.${name}`, entries, undefined, (value) => {
      options[name] = value;
      changed();
    });
    return element("label", {}, tr(`import.${name}`), select);
  }
  const automatic: Entry<undefined> = [undefined, tr("import.automatic")];
  const mark = <Mark>(value: Mark, name: string): Entry<Mark> => [value, tr(`import.mark.${name}`)];
  const fields = [
    field(
      "encoding",
      encodings.map((name) => [name, name]),
    ),
    field("separator", [
      automatic,
      mark(",", "comma"),
      mark(";", "semicolon"),
      mark("\t", "tab"),
      mark("|", "bar"),
      mark(" ", "spaces"),
    ]),
    field("decimal", [automatic, mark(".", "decimal_point"), mark(",", "decimal_comma")]),
    field("header", [automatic, [true, tr("import.header.yes")], [false, tr("import.header.no")]]),
  ];
  const node = element(
    "details",
    {},
    element("summary", {}, tr("import.format")),
    element("div", { className: "import-format" }, ...fields),
    more,
  );
  return {
    node,
    offerRemedy(reasonKey = "") {
      if (!remedies[reasonKey]) return;
      node.open = true;
      document.getElementById(`import.${remedies[reasonKey]}`)?.focus();
    },
  };
}
