// The plot as a file. src/ui/figure draws it as SVG.
import { element } from "./dom.ts";

export interface Figure {
  /** The SVG, once it is complete. */
  drawMore(): Uint8Array<ArrayBuffer> | undefined;
  delete(): void;
}

/** In short spells, so that the page stays responsive. */
export async function drawFigure(figure: Figure): Promise<Uint8Array<ArrayBuffer>> {
  const spell = 15;
  try {
    for (;;) {
      await new Promise((resolve) => setTimeout(resolve));
      for (const end = performance.now() + spell; performance.now() < end; ) {
        const svg = figure.drawMore();
        if (svg) return svg;
      }
    }
  } finally {
    figure.delete();
  }
}

/** At twice the SVG's size, which prints well. */
export async function toPng(svg: BlobPart): Promise<Blob> {
  const image = element("img", { src: URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" })) });
  try {
    await image.decode();
    const canvas = new OffscreenCanvas(2 * image.naturalWidth, 2 * image.naturalHeight);
    canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
    return await canvas.convertToBlob();
  } finally {
    URL.revokeObjectURL(image.src);
  }
}
