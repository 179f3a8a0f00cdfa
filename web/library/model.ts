import { type Engine, unwrap } from "./engine.ts";
import { checkedOptions, failure, packData, packRows } from "./input.ts";
import type { Data, Label, Model, Options, Rows } from "./types.ts";

export function train<L extends Label>(engine: Engine, data: Data<L>, options: Options): Model<L> {
  const [packed, originals] = packData(engine, data);
  const { classifier, figures, ...trained } = unwrap(engine.train(packed, checkedOptions(engine, options)));
  const classes = trained.classes.map((name) => originals.get(name) as L);
  const model: Model<L> = {
    ...trained,
    classes: [...classes],
    predict: (x: Rows): L[] =>
      Array.from(unwrap(engine.predict(classifier, packRows(engine, x))), (k) => classes[k] as L),
    toLibsvm: () => engine.toLibsvm(classifier, trained.classes),
    decision(x: Rows): number[] {
      if (!figures) throw failure(engine, "error.two_classes_only", "decision", classes.length);
      return Array.from(unwrap(engine.decision(classifier, packRows(engine, x))));
    },
  };
  if (!figures) return model;
  const { alphas, w, ...scalars } = figures;
  return { ...model, ...scalars, alphas: Array.from(alphas), ...(w && { w: Array.from(w) }) };
}
