import type { PackedData } from "./engine.ts";
import { accept, close, type FileEngine, refusal, stillOpen } from "./file-engine.ts";
import type { Choice, DataFile, OpenOptions, Pattern, ReadResult, Source } from "./file-types.ts";
import { unpackRows } from "./input.ts";
import { unpack } from "./unpack.ts";

type Check = (value: unknown) => boolean;

const isText: Check = (value) => typeof value === "string";
const isFlag: Check = (value) => typeof value === "boolean";
const isPlace: Check = (value) => Number.isInteger(value) && (value as number) >= 0 && (value as number) < 2 ** 32;
const isColumn: Check = (value) => isText(value) || isPlace(value);
const isListOf = (value: unknown, check: Check): boolean => Array.isArray(value) && value.every(check);

function isPattern(value: unknown): boolean {
  const { columns, label, features, classes } = (value ?? {}) as Pattern;
  return isListOf(columns, isText) && isPlace(label) && isListOf(features, isPlace) && isListOf(classes, isText);
}

const openChecks: Record<keyof OpenOptions, Check> = {
  name: isText,
  encoding: isText,
  separator: (value) => [",", ";", "\t", "|", " "].includes(value as string),
  decimal: (value) => value === "." || value === ",",
  header: isFlag,
};

const choiceChecks: Record<keyof Choice, Check> = {
  label: isColumn,
  features: (value) => isListOf(value, isColumn),
  matchCase: isFlag,
  like: isPattern,
};

function check(engine: FileEngine, options: object, checks: Record<string, Check>): void {
  if (typeof options !== "object" || options === null) throw refusal(engine, "error.options_shape");
  for (const [name, value] of Object.entries(options)) {
    if (!Object.hasOwn(checks, name))
      throw refusal(engine, "error.unknown_option", name, Object.keys(checks).join(", "));
    if (value !== undefined && !checks[name]?.(value)) throw refusal(engine, "read.option", name);
  }
}

export function open(engine: FileEngine, source: Source, options: OpenOptions): DataFile {
  check(engine, options, openChecks);
  const unpacked = unpack(engine, source, options);
  return {
    preview: unpacked.tables.preview(),
    choose(choice = {}) {
      check(engine, choice, choiceChecks);
      const selection = accept(engine, stillOpen(engine, unpacked.tables).choose(choice));
      const notes = [...unpacked.notes, ...selection.notes];
      return { ...selection, notes, warnings: notes.map(({ key, values }) => engine.message(key, values)) };
    },
    close: () => close(unpacked.tables),
  };
}

export function read(engine: FileEngine, source: Source, options: OpenOptions & Choice): ReadResult {
  check(engine, options, { ...openChecks, ...choiceChecks });
  const { label, features, matchCase, like, ...openOptions } = options;
  const file = open(engine, source, openOptions);
  try {
    const { data, test, numericLabels, ...summary } = file.choose({ label, features, matchCase, like });
    const unpacked = ({ x, labels, names }: PackedData) => {
      const classes = numericLabels ? names.map(Number) : names;
      return { x: unpackRows(x), y: Array.from(labels, (k) => classes[k] as number | string) };
    };
    return { ...unpacked(data), ...(test && { test: unpacked(test) }), ...summary, preview: file.preview };
  } finally {
    file.close();
  }
}
