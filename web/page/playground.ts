// window.playground: the page's interface for course pages and graders. docs/page-api.md explains it.
import { unwrap } from "../library/engine.ts";
import { packData, unpackRows } from "../library/input.ts";
import type { Data, Label, Options } from "../library/types.ts";
import { toWindow } from "./display.ts";
import type { EngineState } from "./engine.ts";
import { linkBytes } from "./large-scenes.ts";
import { sceneHash } from "./links.ts";
import type { Page } from "./page.ts";
import { shareableLink } from "./share.ts";

type State = Omit<EngineState, "x" | "labels" | "classes" | "numericLabels" | "alphas"> & {
  x: number[][];
  y: Label[];
  alphas: number[];
};

export interface Playground {
  ready: Promise<void>;
  load(scene: Data & Options): void;
  settled(): Promise<void>;
  state(): State;
  link(): string;
  toScreen(x1: number, x2: number): [number, number];
}

/** Exists at once, so that a script can wait for `ready`. */
export function createPlayground(starting: Promise<Page>): Playground {
  let started: Page | undefined;
  const ready = starting.then((page) => {
    started = page;
    return new Promise<void>((resolve) => page.afterFrame(resolve));
  });
  function page(): Page {
    if (!started) throw new Error("Await playground.ready first.");
    return started;
  }

  return {
    ready,
    load({ x, y, ...options }: Data & Options): void {
      const { engine, wake } = page();
      unwrap(engine.load(packData(engine, { x, y })[0], options));
      engine.update(); // so that toScreen already knows the new view
      wake();
    },
    settled: () => ready.then(() => page().settled()),
    state(): State {
      const { x, labels, classes, numericLabels, alphas, ...rest } = page().engine.state();
      const y = Array.from(labels, (label) => (numericLabels ? Number(classes[label]) : (classes[label] as string)));
      return { x: unpackRows(x), y, alphas: Array.from(alphas ?? []), ...rest };
    },
    link(): string {
      const scene = linkBytes(page());
      if (!scene) throw new Error(page().tr("large.share"));
      return shareableLink(sceneHash(scene));
    },
    toScreen(x1: number, x2: number): [number, number] {
      const { engine, canvas } = page();
      const [x = 0, y = 0] = engine.toScreen(x1, x2);
      return toWindow(canvas, x, y);
    },
  };
}
