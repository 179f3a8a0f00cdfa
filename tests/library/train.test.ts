import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "../../dist/lib/index.js";

const svm = await load();
const paper = {
  x: [
    [3, 3],
    [4, 3],
    [1, 1],
  ],
  y: [1, 1, -1],
};
const hardMargin = { kernel: "linear", C: 100 };

test("three points on paper", () => {
  const model = svm.train(paper, hardMargin);
  assert.equal(model.status, "converged");
  assert.deepEqual([model.alphas, model.w, model.b], [[0.25, 0, 0.25], [0.5, 0.5], -2]);
  assert.deepEqual([model.objective, model.gap], [0.25, 0]);
  assert.ok(Math.abs(model.margin - 2 * Math.SQRT2) < 1e-12);
  assert.deepEqual(
    model.decision([
      [5, 5],
      [1, 1],
    ]),
    [3, -1],
  );
  assert.deepEqual(model.predict([[5, 5]]), [1]);
  assert.deepEqual(model.predict([]), []);
});

test("any labels give the same f, and come back as they were given", () => {
  for (const [low, high] of [
    [0, 1],
    [1, 2],
    [9, 10],
    ["cat", "dog"],
    ["9", "10"],
    ["否", "是"],
  ]) {
    const model = svm.train({ x: paper.x.toReversed(), y: [low, high, high] }, hardMargin);
    assert.deepEqual(model.classes, [low, high]);
    assert.ok(Math.abs(model.decision([[5, 5]])[0] - 3) < 1e-12);
    assert.deepEqual(
      model.predict([
        [0, 0],
        [5, 5],
      ]),
      [low, high],
    );
  }
});

test("class weights scale each class's bound", () => {
  const data = { x: [[0], [0], [0], [0]], y: ["a", "b", "b", "b"] };
  assert.equal(svm.train(data, { classWeights: { a: 2.5 } }).alphas[0], 2.5);
  assert.ok(Math.abs(svm.train(data, { classWeights: "balanced" }).alphas[0] - 2) < 1e-12);
});

test("the default gamma is scikit-learn's", () => {
  const variance = 1.25; // of 3, 3, 4, 3, 1, 1
  assert.deepEqual(svm.train(paper).alphas, svm.train(paper, { gamma: 1 / (2 * variance) }).alphas);
});

test("steps gives a record for each update, ending where train does", () => {
  assert.deepEqual(
    [...svm.steps(paper, hardMargin)],
    [
      {
        i: 0,
        j: 2,
        errorI: -1,
        errorJ: 1,
        eta: 8,
        low: 0,
        high: 100,
        unclipped: 0.25,
        alphaI: 0.25,
        alphaJ: 0.25,
        b: -2,
        objective: 0.25,
      },
    ],
  );
  const data = {
    x: Array.from({ length: 30 }, (_, i) => [Math.sin(i * i), Math.cos(i)]),
    y: Array.from({ length: 30 }, (_, i) => i % 2),
  };
  for (const rule of ["second-order", "max-violation", "platt", "textbook", "simplified"]) {
    const alphas = new Array(30).fill(0);
    const records = [...svm.steps(data, { rule, seed: 4 })];
    for (const { i, j, alphaI, alphaJ } of records) [alphas[i], alphas[j]] = [alphaI, alphaJ];
    const model = svm.train(data, { rule, seed: 4 });
    assert.deepEqual(alphas, model.alphas);
    assert.equal(records.length, model.steps);
  }
});

test("bad input names its cause, and the library stays usable", () => {
  const withRow = (row) => ({ x: [[0, 0], row], y: [0, 1] });
  for (const [data, options, cause] of [
    [{ x: [], y: [] }, {}, /no points/],
    [{ x: [[1]], y: [1] }, {}, /one class/],
    [{ x: [[1], [2]], y: [1] }, {}, /2 rows.*1 labels/],
    [{ x: [[1], [2]], y: [1, Number.NaN] }, {}, /label of row 1/],
    [undefined, {}, /\{ x, y \}/],
    [withRow([1, Number.NaN]), {}, /row 1, column 1/],
    [withRow([Number.POSITIVE_INFINITY, 1]), {}, /row 1, column 0/],
    [withRow([null, 1]), {}, /row 1, column 0/],
    [withRow([1]), {}, /row 1 has 1 values/],
    [{ x: new Array(100_001).fill([1]), y: [] }, {}, /100000 rows/],
    [paper, { C: 0 }, /C must be above 0/],
    [paper, { C: "1" }, /C must be a finite number/],
    [paper, { gamma: -1 }, /gamma/],
    [paper, { degree: 2.5 }, /degree/],
    [paper, { kernel: "poly" }, /kernel must be one of.*polynomial/],
    [paper, { cost: 1 }, /Unknown option "cost"/],
    [paper, { classWeights: { 7: 1 } }, /"7"/],
    [withRow([1e9, 1e9]), { kernel: "polynomial", degree: 40, gamma: 1 }, /Scale the data/],
  ]) {
    assert.throws(() => svm.train(data, options), cause);
    assert.throws(() => svm.steps(data, options), cause);
  }
  assert.throws(() => svm.train(paper).predict([[1, 2, 3]]), /2 values.*have 3/);
  assert.equal(svm.train(paper, hardMargin).b, -2);
});
