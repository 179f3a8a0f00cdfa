// Emscripten's loader for src/bindings/library, which the build puts in place of this.
import type { Engine } from "./engine.ts";

export default function createEngine(): Promise<Engine>;
