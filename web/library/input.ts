// Packs a caller's arrays for C++. It checks only what C++ cannot see: JavaScript's types and shapes.
import { type PackedData, type PackedRows, type SharedEngine, unwrap } from "./engine.ts";
import type { Data, Label, Options, Rows } from "./types.ts";

export function failure(engine: SharedEngine, key: string, ...values: Label[]): Error {
  return new Error(engine.message(key, values.map(String)));
}

function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);
}

export function packRows(engine: SharedEngine, x: Rows): PackedRows {
  if (!Array.isArray(x)) throw failure(engine, "error.rows_shape");
  const features = isList(x[0]) ? x[0].length : 0;
  unwrap(engine.checkSize(x.length, features));
  const values = new Float64Array(x.length * features);
  for (let i = 0; i < x.length; i++) {
    const row: unknown = x[i];
    if (!isList(row) || row.length === 0) throw failure(engine, "error.row_shape", i);
    if (row.length !== features) throw failure(engine, "error.ragged_row", i, row.length, features);
    for (let k = 0; k < features; k++) {
      const value = row[k];
      // Left to itself, the typed array would read null and "" as zero.
      values[i * features + k] = typeof value === "number" ? value : Number.NaN;
    }
  }
  return { features, values };
}

/** Also gives the caller's own label for each class name. */
export function packData<L extends Label>(engine: SharedEngine, data: Data<L>): [PackedData, Map<string, L>] {
  if (!isList(data?.y)) throw failure(engine, "error.data_shape");
  const x = packRows(engine, data.x);
  if (data.y.length !== data.x.length) throw failure(engine, "error.label_count", data.x.length, data.y.length);
  const originals = new Map<string, L>();
  const places = new Map<string, number>();
  const labels = new Uint32Array(data.y.length);
  for (let i = 0; i < labels.length; i++) {
    const label = data.y[i] as L;
    if (typeof label !== "string" && !Number.isFinite(label)) throw failure(engine, "error.label", i);
    const name = String(label);
    const place = places.get(name) ?? places.size;
    if (place === places.size) {
      places.set(name, place);
      originals.set(name, label);
    }
    labels[i] = place;
  }
  return [{ x, labels, names: [...places.keys()] }, originals];
}

export function checkedOptions(engine: SharedEngine, options: Options): Options {
  if (typeof options !== "object" || options === null) throw failure(engine, "error.options_shape");
  return options;
}

export function unpackRows({ features, values }: PackedRows): number[][] {
  const count = features === 0 ? 0 : values.length / features;
  return Array.from({ length: count }, (_, i) => Array.from(values.subarray(i * features, (i + 1) * features)));
}
