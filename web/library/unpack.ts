// From what the user gave to tables in C++: the library calls that unzip, decode and split.
import { type UnzipFileInfo, unzipSync } from "fflate";
import Papa from "papaparse";
import { accept, type FileEngine, refusal, type Tables } from "./file-engine.ts";
import type { Bytes, NamedBytes, Note, OpenOptions, Source } from "./file-types.ts";

export interface Unpacked {
  tables: Tables;
  notes: Note[];
}

const encoder = new TextEncoder();
const [cellEnd, rowEnd] = ["\x1f", "\x1e"];
const zipSignatures = ["80,75,3,4", "80,75,5,6"];
const oldWorkbookSignature = "208,207,17,224";

function asBytes(engine: FileEngine, bytes: Bytes): Uint8Array {
  if (ArrayBuffer.isView(bytes)) return new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  if (bytes instanceof ArrayBuffer) return new Uint8Array(bytes);
  throw refusal(engine, "read.source");
}

function nameOf(engine: FileEngine, options: OpenOptions): string {
  return options.name ?? engine.message("read.the_file", []);
}

function decode(engine: FileEngine, bytes: Uint8Array, options: OpenOptions): string {
  const { encoding = "UTF-8" } = options;
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch (error) {
    if (error instanceof RangeError) throw refusal(engine, "read.unknown_encoding", encoding);
    throw refusal(engine, "read.encoding", nameOf(engine, options), encoding);
  }
}

function tidy(text: string): string {
  return text.replace(/\r\n?/g, "\n").replaceAll(cellEnd, " ").replaceAll(rowEnd, " ").normalize();
}

function withPlainCommas(text: string): string {
  return text.replace(/"[^"]*"|，/g, (found) => (found === "，" ? "," : found));
}

/** The cells as data::Grid takes them, in about the text's `bytes`, or the line where a quoted cell goes wrong. */
function split(text: string, delimiter: string, bytes: number): Uint8Array | number {
  const cells = new Uint8Array(bytes + 1);
  let length = 0;
  let broken: number | undefined;
  Papa.parse<string[]>(text, {
    delimiter,
    newline: "\n",
    step({ data, errors: [error] }, parser) {
      length += encoder.encodeInto(data.join(cellEnd) + rowEnd, cells.subarray(length)).written;
      if (!error) return;
      broken = text.slice(0, error.index).split("\n").length;
      parser.abort();
    },
  });
  return broken ?? cells.subarray(0, length);
}

function openText(engine: FileEngine, raw: string, options: OpenOptions): Unpacked {
  const text = tidy(raw);
  const utf8 = encoder.encode(text);
  const opened = engine.openText(utf8, options, (separator, wideCommas) =>
    split(wideCommas ? withPlainCommas(text) : text, separator, utf8.length),
  );
  return { tables: accept(engine, opened), notes: [] };
}

function openFile(engine: FileEngine, bytes: Uint8Array, options: OpenOptions): Unpacked {
  const signature = bytes.subarray(0, 4).join();
  if (signature === oldWorkbookSignature || zipSignatures.includes(signature)) {
    throw refusal(engine, "read.workbook", nameOf(engine, options));
  }
  return openText(engine, decode(engine, bytes, options), options);
}

function openFolder(engine: FileEngine, listed: readonly NamedBytes[], options: OpenOptions): Unpacked {
  if (!listed.every((file) => typeof file?.name === "string")) throw refusal(engine, "read.source");
  const files = listed
    .map(({ name, bytes }) => ({ name, bytes: asBytes(engine, bytes), kind: engine.entryKind(name) }))
    .filter(({ kind }) => kind !== "junk");
  accept(engine, engine.checkBytes(files.reduce((sum, { bytes }) => sum + bytes.length, 0)));
  const [first] = files;
  if (first && files.length === 1) return openFile(engine, first.bytes, { ...options, name: first.name });

  const bitmaps = files.filter(({ kind }) => kind === "bitmap");
  if (bitmaps.length === 0) throw refusal(engine, "read.archive_contents", String(files.length));
  const opened = engine.openBitmaps(
    bitmaps.map(({ name }) => name),
    bitmaps.map(({ name, bytes }) => encoder.encode(tidy(decode(engine, bytes, { ...options, name })))),
  );
  const other = files.find(({ kind }) => kind !== "bitmap");
  const notes = other ? [{ key: "read.files_ignored", values: [`${files.length - bitmaps.length}`, other.name] }] : [];
  return { tables: accept(engine, opened), notes };
}

function unzip(engine: FileEngine, archive: Uint8Array, options: OpenOptions): NamedBytes[] {
  const extract = (filter: (entry: UnzipFileInfo) => boolean): Record<string, Uint8Array> => {
    try {
      return unzipSync(archive, { filter });
    } catch {
      throw refusal(engine, "read.archive_broken");
    }
  };
  const wanted = ({ name }: UnzipFileInfo): boolean => engine.entryKind(name) !== "junk";
  // The first pass only reads the list. No entry is ever unpacked past the size that it states there.
  let total = 0;
  let workbook = false;
  extract((entry) => {
    if (wanted(entry)) total += Math.max(entry.size, entry.originalSize);
    workbook ||= engine.entryKind(entry.name) === "workbook-part";
    return false;
  });
  if (workbook) throw refusal(engine, "read.workbook", nameOf(engine, options));
  accept(engine, engine.checkBytes(total));
  return Object.entries(extract(wanted)).map(([name, bytes]) => ({ name, bytes }));
}

export function unpack(engine: FileEngine, source: Source, options: OpenOptions): Unpacked {
  if (typeof source === "string") {
    accept(engine, engine.checkBytes(source.length));
    return openText(engine, source.replace(/^\ufeff/, ""), options);
  }
  if (Array.isArray(source)) {
    const [only, ...others] = source as NamedBytes[];
    if (only?.bytes === undefined || others.length > 0) return openFolder(engine, source, options);
    return unpack(engine, only.bytes, { name: only.name, ...options });
  }
  const bytes = asBytes(engine, source as Bytes);
  accept(engine, engine.checkBytes(bytes.length));
  if (!zipSignatures.includes(bytes.subarray(0, 4).join())) return openFile(engine, bytes, options);
  return openFolder(engine, unzip(engine, bytes, options), options);
}
