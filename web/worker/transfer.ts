/** The memory of a message's coordinates, which is handed over: a copy would hold up the page. */
export function buffersIn(value: unknown): ArrayBuffer[] {
  if (value instanceof Float64Array) return [value.buffer as ArrayBuffer];
  return value instanceof Object && !ArrayBuffer.isView(value) ? Object.values(value).flatMap(buffersIn) : [];
}
