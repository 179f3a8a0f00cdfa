// The textbook's files, from their bytes to the optimum that scikit-learn and LIBSVM find.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { load } from "../../dist/lib/index.js";

const svm = await load();
const folder = process.env.TEXTBOOK_DATA;
const skip = !folder && "TEXTBOOK_DATA is not set";
const read = (name, options) => svm.read(readFileSync(join(folder, name)), { name, ...options });

function check(training, held, settings, [objective, b, supportVectors, errors]) {
  const options = { ...settings, tolerance: 1e-9 };
  const model = svm.train(training, options);
  assert.ok(Math.abs(model.objective / objective - 1) < 1e-5, `objective ${model.objective}, not ${objective}`);
  assert.ok(Math.abs(model.b - b) < 1e-4 * (1 + Math.abs(b)), `b ${model.b}, not ${b}`);
  const evaluation = svm.evaluator(training, held).evaluate(options);
  assert.deepEqual([evaluation.supportVectors, evaluation.testError], [supportVectors, errors / held.y.length]);
}

test("heart_scale", { skip }, async () => {
  const data = await read("heart_scale");
  assert.deepEqual([data.x.length, data.featureNames.length, data.warnings], [270, 13, []]);
  check(data, data, { gamma: 1 / 13 }, [100.877, -0.42451, 132, 36]);
});

test("the testSetRBF pair", { skip }, async () => {
  const training = await read("testSetRBF.txt");
  const held = await read("testSetRBF2.txt", { like: training.pattern });
  check(training, held, { C: 200, gamma: 1 / 1.3 ** 2 }, [264.33, -11.068, 7, 1]);
  check(training, held, { C: 200, gamma: 1 / 0.1 ** 2 }, [23.532, -0.32436, 84, 4]);
  check(training, held, { C: 200, gamma: 1 / (2 * 0.09 ** 2) }, [18.8658, -0.38307, 79, 5]);
});

test("digits.zip", { skip }, async () => {
  const digits = await read("digits.zip");
  assert.deepEqual([digits.x.length, digits.test.x.length, digits.differInScale], [402, 186, false]);
  const [training, held] = [digits, digits.test].map(({ x, y }) => ({
    x,
    y: y.map((digit) => (digit === 9 ? -1 : 1)),
  }));
  for (const [width, ...figures] of [
    [0.1, 200.955, -0.01493, 402, 97],
    [5, 133.753, -0.18538, 402, 6],
    [10, 27.5081, -0.19337, 173, 1],
    [20, 51.0906, -0.11077, 78, 2],
    [50, 302.76, -0.0358, 68, 2],
    [100, 1234.2, -0.03339, 68, 2],
  ]) {
    check(training, held, { C: 200, gamma: 1 / width ** 2 }, figures);
  }
  check(training, held, { C: 200, kernel: "linear" }, [0.249247, -0.68098, 68, 2]);
});
