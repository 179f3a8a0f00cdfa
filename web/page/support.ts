/** A module with one function that returns a SIMD constant. */
const simdProbe = new Uint8Array([
  ...[0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 22, 1, 20, 0, 253, 12],
  ...new Array<number>(16).fill(0),
  11,
]);

/** The key of the message that says what this browser lacks, if anything. */
export function missingFeature(): string | undefined {
  if (typeof WebAssembly === "undefined" || !WebAssembly.validate(simdProbe)) return "start.no_simd";
  const probe = document.createElement("canvas").getContext("webgl2");
  probe?.getExtension("WEBGL_lose_context")?.loseContext();
  return probe ? undefined : "start.no_webgl";
}
