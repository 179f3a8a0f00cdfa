import { encode } from "uqr";
import { element } from "./dom.ts";

/** What the largest QR code holds. */
export const qrCapacity = 2953;

/** One pixel for each module; the style sheet enlarges it. It is dark on light in both themes, as scanners expect. */
export function qrCode(link: string, label: string): HTMLCanvasElement {
  const { size, data } = encode(link, { ecc: "L", boostEcc: true, border: 4 });
  const canvas = element("canvas", { className: "qr-code", role: "img", ariaLabel: label, width: size, height: size });
  const pixels = new Uint8ClampedArray(data.flat().flatMap((dark) => (dark ? [0, 0, 0, 255] : [255, 255, 255, 255])));
  canvas.getContext("2d")?.putImageData(new ImageData(pixels, size), 0, 0);
  return canvas;
}
