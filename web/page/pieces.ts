// Files that C++ writes a piece at a time, so that the page stays responsive.

export type Piece = Uint8Array<ArrayBuffer>;

export interface Pieces {
  /** Empty if it needs more time, and undefined at the end. */
  next(): Piece | undefined;
  delete(): void;
}

const spell = 12;

/** By a message, as timers are slowed down, and in a hidden tab all but stopped. */
export function letPageRun(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => Object.assign(port1, { onmessage: resolve })).finally(() => port1.close());
}

export async function* eachPiece(pieces: Pieces): AsyncGenerator<Piece> {
  try {
    let end = 0;
    for (let piece = pieces.next(); piece; piece = pieces.next()) {
      if (piece.length > 0) yield piece;
      if (performance.now() < end) continue;
      await letPageRun();
      end = performance.now() + spell;
    }
  } finally {
    pieces.delete();
  }
}

export async function wholeFile(pieces: Pieces, signal?: AbortSignal): Promise<Blob> {
  const parts: Blob[] = [];
  for await (const piece of eachPiece(pieces)) {
    signal?.throwIfAborted();
    parts.push(new Blob([piece]));
  }
  return new Blob(parts);
}
