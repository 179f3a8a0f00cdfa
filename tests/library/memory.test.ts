import assert from "node:assert/strict";
import { mock, test } from "node:test";
import { load } from "../../dist/lib/index.js";

/** The library keeps its memory to itself, so this catches it as the module starts. */
async function loadWithMemory() {
  const instantiate = mock.method(WebAssembly, "instantiate");
  const svm = await load();
  const started: unknown = await instantiate.mock.calls[0]?.result;
  const { instance } = started as WebAssembly.WebAssemblyInstantiatedSource;
  instantiate.mock.restore();
  const memory = Object.values(instance.exports).find((item) => item instanceof WebAssembly.Memory);
  assert.ok(memory);
  return { svm, memory };
}

/** Up to the last byte ever written. The memory's own size would hide a leak of many megabytes. */
const bytesUsed = (memory: WebAssembly.Memory): number => 4 * new Uint32Array(memory.buffer).findLastIndex(Boolean);

test("10,000 calls of train, some of them refused, do not grow the memory", async () => {
  const { svm, memory } = await loadWithMemory();
  const x = Array.from({ length: 30 }, (_, i) => [Math.sin(i), Math.cos(3 * i)]);
  const kernels = ["linear", "rbf", "polynomial", "sigmoid"] as const;
  const work = (calls: number) => {
    for (let call = 0; call < calls; call++) {
      const y = x.map((_, i) => `class ${i % (2 + (call % 3))}`);
      svm.train({ x, y }, { kernel: kernels[call % 4] }).predict(x);
      if (call % 12 === 0) assert.throws(() => svm.train({ x, y }, { C: -1 }), /C/);
    }
  };
  work(600);
  const before = bytesUsed(memory);
  work(10_000);
  // The allocator may settle a little further up. One leaked block in each call would take 160,000 bytes.
  assert.ok(bytesUsed(memory) - before < 10_000, `from ${before} to ${bytesUsed(memory)} bytes`);
});
