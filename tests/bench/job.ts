// What every contestant is asked to do, and what it hands back. peers.py reads and writes the same shapes.

export interface Table {
  x: number[][];
  /** Classes count from 0, and first occur in that order, so that every program pairs them alike. */
  y: number[];
}

export interface Settings {
  kernel: "linear" | "polynomial" | "rbf";
  C: number;
  gamma: number;
  degree: number;
  coef0: number;
  tolerance: number;
}

/** Train on some rows of the table, then predict others. */
export interface Fit {
  settings: Settings;
  train: number[];
  test: number[];
}

export interface Job extends Table {
  fits: Fit[];
  timesTraining: boolean;
}

export interface Result {
  milliseconds: number;
  /** The dual objective of each pair of classes of each fit. */
  objectives: number[];
  predictions: number[];
}

/** A job is repeated until it has had this much time or this many runs, and the fastest run counts. */
export const repeats = { milliseconds: 2000, runs: 50 };

export interface Trained {
  objectives: number[];
  predict(x: number[][]): number[];
}

/** Runs a job with a program that JavaScript can call. */
export function measure(job: Job, train: (data: Table, settings: Settings) => Trained): Result {
  const pick = <Item>(items: Item[], rows: number[]): Item[] => rows.map((row) => items[row] as Item);
  let best: Result = { milliseconds: Infinity, objectives: [], predictions: [] };
  const deadline = performance.now() + repeats.milliseconds;
  for (let run = 0; run < repeats.runs && performance.now() < deadline; run++) {
    const result: Result = { milliseconds: 0, objectives: [], predictions: [] };
    for (const fit of job.fits) {
      const data = { x: pick(job.x, fit.train), y: pick(job.y, fit.train) };
      const unseen = pick(job.x, fit.test);
      const start = performance.now();
      const model = train(data, fit.settings);
      const trained = performance.now();
      const predictions = unseen.length > 0 ? model.predict(unseen) : [];
      result.milliseconds += performance.now() - (job.timesTraining ? start : trained);
      result.objectives.push(...model.objectives);
      result.predictions.push(...predictions);
    }
    if (result.milliseconds < best.milliseconds) best = result;
  }
  return best;
}
