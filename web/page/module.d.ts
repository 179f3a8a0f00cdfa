// Emscripten's loader for src/bindings/page, which the build puts in place of this.
import type { PageEngine } from "./engine.ts";

export default function createEngine(settings: {
  canvas: HTMLCanvasElement;
  wasmBinary: Uint8Array;
  onAbort(reason: unknown): void;
}): Promise<PageEngine>;
