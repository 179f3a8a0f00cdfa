// What src/bindings/page/import_api.cpp exports.
import type { Outcome, PackedData } from "../../library/engine.ts";

export type FeaturePair = [across: number, up: number];

export interface DataOutline {
  features: number;
  /** Empty if they have none. */
  featureNames: string[];
  classes: string[];
  /** Tells files of one shape apart. */
  firstRow?: Float64Array;
}

export interface ImportEngine {
  /** Trains on the `plotted` features, or else on all. */
  importTraining(data: PackedData, featureNames: string[], plotted: FeaturePair | undefined): Outcome<void>;
  importTest(data: PackedData): Outcome<void>;
  dataOutline(): DataOutline;
}
