import type { PageEngine } from "./engine.ts";

/** What each part of the page is handed. */
export interface Page {
  engine: PageEngine;
  canvas: HTMLCanvasElement;
  /** Asks for a frame, after anything that the engine should react to. */
  wake(): void;
  /** Resolves once the solver has stopped and the picture is current. */
  settled(): Promise<void>;
  afterFrame(listener: () => void): void;
  /** Serves the requests of that name, which C++ makes through `Controls::request`. */
  onRequest(name: string, listener: (argument: string) => void): void;
  /** A message of the table, filled in. */
  tr(key: string, ...values: (string | number)[]): string;
}
