import { createRequire } from "node:module";
import type { Fit, Job, Settings, Table } from "./job.ts";

export interface Case {
  name: string;
  job(seed: number): Job;
}

/** Uniform on (0, 1), by Lehmer's generator. */
export function generator(seed: number): () => number {
  const modulus = 2 ** 31 - 1;
  let state = 1 + ((seed * 7919) % (modulus - 1));
  return () => {
    state = (state * 48271) % modulus;
    return state / modulus;
  };
}

const normal = (random: () => number): number => Math.sqrt(-2 * Math.log(random())) * Math.cos(2 * Math.PI * random());
const range = (count: number, first = 0): number[] => Array.from({ length: count }, (_, i) => first + i);

function table(rows: number, classes: number, row: (label: number, i: number) => number[]): Table {
  const y = range(rows).map((i) => i % classes);
  return { x: y.map(row), y };
}

/** Two interlocking half circles, with noise of deviation 0.3. */
export function moons(rows: number, seed: number): Table {
  const random = generator(seed);
  return table(rows, 2, (label) => {
    const angle = Math.PI * random();
    const place = label === 0 ? [Math.cos(angle), Math.sin(angle)] : [1 - Math.cos(angle), 0.5 - Math.sin(angle)];
    return place.map((value) => value + 0.3 * normal(random));
  });
}

/** Two normal clouds, 1.5 deviations apart. Half of the points become support vectors. */
export function clouds(rows: number, seed: number): Table {
  const random = generator(seed);
  return table(rows, 2, (label) => [normal(random) + 1.5 * label, normal(random)]);
}

/** Fifty normal features, ten of which tell a little about the class. */
function tabular(rows: number, seed: number): Table {
  const random = generator(seed);
  return table(rows, 2, (label) => range(50).map((k) => normal(random) + (k < 10 ? 0.6 * label : 0)));
}

/** MNIST images of these digits in turn, from a place in the set that the seed chooses. */
function images(rows: number, digits: number[], seed: number): Table {
  const mnist: { length: number; get(index: number): number[] }[] = createRequire(import.meta.url)("mnist");
  const start = Math.floor(1000 * generator(seed)());
  return table(rows, digits.length, (label, i) => {
    const samples = mnist[digits[label] as number] as (typeof mnist)[number];
    return samples.get((start + Math.floor(i / digits.length)) % samples.length);
  });
}

/** Ones and nines, enlarged to 32 × 32 in black and white. */
function bitmaps(rows: number, seed: number): Table {
  const { x, y } = images(rows, [1, 9], seed);
  const source = (place: number) => 4 + Math.floor((place * 20) / 32);
  const enlarge = (image: number[]) =>
    range(1024).map((k) => ((image[28 * source(k >> 5) + source(k % 32)] as number) > 0.3 ? 1 : 0));
  return { x: x.map(enlarge), y };
}

function fit(settings: Partial<Settings>, train: number[], test: number[] = []): Fit {
  return {
    settings: { kernel: "rbf", C: 10, gamma: 1, degree: 3, coef0: 0, tolerance: 1e-3, ...settings },
    train,
    test,
  };
}

function training(data: Table, settings: Partial<Settings> = {}): Job {
  return { ...data, fits: [fit(settings, range(data.y.length))], timesTraining: true };
}

function gridSearch(data: Table): Job {
  const rows = range(data.y.length);
  const fold = (settings: Partial<Settings>, k: number) =>
    fit(
      settings,
      rows.filter((i) => Math.floor(i / 2) % 5 !== k),
      rows.filter((i) => Math.floor(i / 2) % 5 === k),
    );
  const grid = range(7, -2).flatMap((c) => range(7, -4).map((g) => ({ C: 4 ** c, gamma: 3 ** g })));
  return { ...data, fits: grid.flatMap((settings) => range(5).map((k) => fold(settings, k))), timesTraining: true };
}

const tabularSettings = { C: 1, gamma: 0.02 };

export const cases: Case[] = [
  { name: "RBF, 200 × 2", job: (seed) => training(moons(200, seed)) },
  { name: "RBF, 2,000 × 2", job: (seed) => training(moons(2000, seed)) },
  { name: "RBF, 20,000 × 2", job: (seed) => training(moons(20000, seed)) },
  { name: "linear, 2,000 × 2", job: (seed) => training(moons(2000, seed), { kernel: "linear", C: 100 }) },
  {
    name: "polynomial, 2,000 × 2",
    job: (seed) => training(moons(2000, seed), { kernel: "polynomial", C: 1, coef0: 1 }),
  },
  { name: "tabular, 8,000 × 50", job: (seed) => training(tabular(8000, seed), tabularSettings) },
  { name: "bitmaps, 400 × 1,024", job: (seed) => training(bitmaps(400, seed), { C: 200, gamma: 0.01 }) },
  { name: "MNIST, ten classes, 5,000 × 784", job: (seed) => training(images(5000, range(10), seed), { gamma: 0.02 }) },
  {
    name: "prediction, 10,000 × 50",
    job: (seed) => ({
      ...tabular(18000, seed),
      fits: [fit(tabularSettings, range(8000), range(10000, 8000))],
      timesTraining: false,
    }),
  },
  { name: "grid search, 7 × 7 × 5 folds, 1,000 × 2", job: (seed) => gridSearch(moons(1000, seed)) },
];
