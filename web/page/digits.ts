// Brings MNIST to the Digits view when it asks. The textbook's bitmaps come the way of all files, through import/.
import type { Outcome, PackedData } from "../library/engine.ts";
import { unwrap } from "../library/engine.ts";
import { fetchAsset } from "./assets.ts";
import type { Page } from "./page.ts";

/** What src/bindings/page/digits_api.cpp exports. */
export interface DigitsEngine {
  receiveMnist(bytes: Uint8Array): Outcome<void>;
  missMnist(): void;
  receiveBitmaps(training: PackedData, test?: PackedData): Outcome<void>;
}

export function supplyDigits(page: Page): void {
  const { engine } = page;
  page.onRequest("mnist", () =>
    fetchAsset("data/mnist.bin")
      .then((bytes) => unwrap(engine.receiveMnist(bytes)))
      .catch(() => engine.missMnist())
      .finally(page.wake),
  );
}
