// What src/bindings/page exports.
import type { Outcome, PackedData, PackedRows, SharedEngine } from "../library/engine.ts";
import type { KernelName, Options, Status } from "../library/types.ts";
import type { ClassroomEngine } from "./classroom/engine.ts";
import type { DigitsEngine } from "./digits.ts";
import type { ExportEngine } from "./export.ts";
import type { ImportEngine } from "./import/engine.ts";
import type { TrialsEngine } from "./trials.ts";

/** See src/ui/kit/controls.hpp. */
export interface Control {
  kind: number;
  id: string;
  label: string;
  value: string;
  options: string[];
  position: number;
  notches: number;
  inputMode: string;
  enabled: boolean;
  /** Left, top, width and height. */
  box: Float32Array;
}

export interface Fonts {
  regular: Uint8Array;
  bold: Uint8Array;
  symbols: Uint8Array;
  chinese: Uint8Array;
}

export interface EngineState {
  x: PackedRows;
  labels: Uint32Array;
  classes: string[];
  numericLabels: boolean;
  kernel: KernelName;
  C: number;
  gamma: number;
  degree: number;
  coef0: number;
  standardise: boolean;
  view: string;
  status: Status | "running" | "unsolvable";
  steps?: number;
  alphas?: Float64Array;
  b?: number;
  margin?: number;
  objective?: number;
  trainingErrors?: number;
  testErrors?: number;
}

export interface PageEngine
  extends ClassroomEngine,
    DigitsEngine,
    ExportEngine,
    ImportEngine,
    TrialsEngine,
    SharedEngine {
  start(): void;
  setFonts(fonts: Fonts): void;
  showPanels(setup: boolean, details: boolean): void;
  setTheme(colourNamed: (name: string) => string, target: number, still: boolean): void;
  resize(width: number, height: number, density: number): void;
  rebuildGraphics(): void;

  movePointer(source: number, x: number, y: number): void;
  losePointer(): void;
  setButton(button: number, down: boolean): void;
  isDragging(): boolean;
  turnWheel(notches: number): void;
  pinch(x: number, y: number, shiftX: number, shiftY: number, zoom: number): void;
  command(id: string, command: string): void;
  reveal(id: string): void;

  update(): void;
  work(milliseconds: number): boolean;
  draw(): boolean;
  changedControls(): (Control | null)[] | undefined;
  takeRequests(): [name: string, argument: string][];
  cursor(): string;

  sceneBytes(): Uint8Array<ArrayBuffer>;
  leastSceneBytes(): number;
  openBytes(bytes: Uint8Array, first: boolean): Outcome<void>;
  load(data: PackedData, options: Options): Outcome<void>;
  state(): EngineState;
  /** A lesson or an exercise is on the plot, and the user's own scene waits. */
  sceneIsBorrowed(): boolean;
  revision(): number;
  viewNames(): string[];
  view(): number;
  showView(view: number): void;
  toScreen(x1: number, x2: number): Float32Array;
}
