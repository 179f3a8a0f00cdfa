// The library's half of the benchmark, beside its peers.
import type { Case } from "./cases.ts";
import { library, peers } from "./contestants.ts";
import type { Result } from "./job.ts";
import { figure, printRow } from "./report.ts";

/** Two solvers that both meet a tolerance of 1e-3 end this near each other, and differ on few predictions. */
const agreement = { objective: 1e-4, predictions: 0.005 };
/** Smaller cases take too little time to count in the means. */
const leastRowsForMean = 400;

/** Why a peer's result cannot be compared with ours, if it cannot. */
function disagreement(ours: Result, theirs: Result): string | undefined {
  if (ours.objectives.length !== theirs.objectives.length) return "objectives missing";
  const gap = Math.max(...ours.objectives.map((value, k) => Math.abs((theirs.objectives[k] as number) / value - 1)));
  if (!(gap <= agreement.objective)) return `objective off by ${gap.toExponential(0)}`;
  const differing = ours.predictions.filter((label, i) => label !== theirs.predictions[i]).length;
  return differing > agreement.predictions * ours.predictions.length ? `${differing} predictions differ` : undefined;
}

function geometricMean(values: number[]): number {
  return Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);
}

export async function benchLibrary(seed: number, chosen: Case[]): Promise<void> {
  const us = await library();
  const others = (await peers()).map((peer) => ({ ...peer, ratios: [] as number[] }));
  console.log(`\nMilliseconds with seed ${seed}, and each peer's time as a multiple of ours.\n`);
  printRow(["case", us.name, ...others.map(({ name }) => name)]);
  printRow(["---", "---:", ...others.map(() => "---:")]);
  for (const { name, job: makeJob } of chosen) {
    const job = makeJob(seed);
    const ours = us.run(job);
    const cells = others.map((peer) => {
      const theirs = peer.run(job);
      const fault = disagreement(ours, theirs);
      const ratio = theirs.milliseconds / ours.milliseconds;
      if (!fault && job.y.length >= leastRowsForMean) peer.ratios.push(ratio);
      return `${figure(theirs.milliseconds, 3)} (${fault ?? `${figure(ratio, 2)}×`})`;
    });
    printRow([name, figure(ours.milliseconds, 3), ...cells]);
  }
  const means = others.map(({ ratios }) =>
    ratios.length === 0 ? "" : `${figure(geometricMean(ratios), 2)}× of ${ratios.length} cases`,
  );
  printRow([`geometric mean, from ${leastRowsForMean} rows up`, "", ...means]);
}
