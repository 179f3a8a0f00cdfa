import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { load } from "../../dist/lib/index.js";

const svm = await load();
const line = { x: [[0], [0.5], [2.5], [3]], y: ["low", "low", "up", "up"] };

test("an evaluator takes rows or packed data, and matches test classes by name", async () => {
  const packed = (await svm.open("0,low\n0.5,low\n2.5,up\n3,up\n")).choose().data;
  for (const training of [line, packed]) {
    const evaluator = svm.evaluator(training, { x: [[9], [9]], y: ["up", "new"] });
    assert.deepEqual(evaluator.evaluate({ kernel: "linear", C: 100, folds: 2, rule: "platt" }), {
      status: "converged",
      supportVectors: 2,
      trainingError: 0,
      testError: 0.5,
      validationError: 0,
    });
    assert.equal(evaluator.evaluate({ maxSteps: 0 }).status, "step-limit");
    assert.throws(() => evaluator.evaluate({ folds: 1 }), /folds/);
    assert.throws(() => evaluator.evaluate({ folds: 2.5 }), /folds/);
    assert.throws(() => evaluator.evaluate({ C: 0 }), /C must be/);
  }
  assert.throws(() => svm.evaluator({ ...packed, names: ["low"] }), /Packed data/);
  assert.throws(() => svm.evaluator(line, { x: [[1, 2]], y: ["up"] }).evaluate(), /1 values.*have 2/);
});

test("svm-predict reads toLibsvm, and agrees even on the boundary", (context) => {
  const cwd = mkdtempSync(join(tmpdir(), "smo-"));
  context.after(() => rmSync(cwd, { recursive: true }));
  const model = svm.train({ x: [[1000], [1002]], y: ["low", "up"] }, { kernel: "linear" });
  const places = [1000.5, 1001, 1001.5];
  writeFileSync(join(cwd, "model"), model.toLibsvm());
  writeFileSync(join(cwd, "input"), places.map((place) => `0 1:${place}\n`).join(""));
  execFileSync("svm-predict", ["input", "model", "output"], { cwd });
  const labels = readFileSync(join(cwd, "output"), "utf8").trim().split("\n");
  assert.deepEqual(
    labels.map((label) => model.classes[label]),
    model.predict(places.map((place) => [place])),
  );
});
