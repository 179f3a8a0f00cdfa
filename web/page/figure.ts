// The plot as a PNG, painted from the layers of src/ui/figure's SVG.
import { element } from "./dom.ts";
import { eachPiece, type Piece, type Pieces } from "./pieces.ts";

/** Twice the SVG's size prints well. */
const scale = 2;

async function imageOf(opening: Piece, layer: BlobPart): Promise<HTMLImageElement> {
  const svg = new Blob([opening, layer, "</svg>"], { type: "image/svg+xml" });
  const image = element("img", { src: URL.createObjectURL(svg) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  return image;
}

export async function toPng(figure: Pieces): Promise<Blob> {
  const pieces: Piece[] = [];
  for await (const piece of eachPiece(figure)) pieces.push(piece);
  const [opening, ...layers] = pieces.slice(0, -1) as [Piece, ...Piece[]];
  const { naturalWidth, naturalHeight } = await imageOf(opening, "");
  const canvas = new OffscreenCanvas(scale * naturalWidth, scale * naturalHeight);
  const context = canvas.getContext("2d", { willReadFrequently: true });
  for (const layer of layers) {
    context?.drawImage(await imageOf(opening, layer), 0, 0, canvas.width, canvas.height);
    // Makes it paint now. Otherwise it would save all the layers up for one long task.
    context?.getImageData(0, 0, 1, 1);
  }
  return canvas.convertToBlob();
}
