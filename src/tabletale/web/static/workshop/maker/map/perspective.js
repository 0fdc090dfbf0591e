/** Straightening a sheet of paper that was photographed at a slant. */

/** @import { Point } from "../../../lib/types.js" */

const LONGEST_PIXELS = 1400;
const SOURCE_PIXELS = 2200;

/**
 * Where each point of a unit square falls when its corners go to these, clockwise from the top left.
 * @param {Point[]} corners
 * @returns {(across: number, down: number) => Point}
 */
export function projection([[x0, y0], [x1, y1], [x2, y2], [x3, y3]]) {
  const [skewX, skewY] = [x0 - x1 + x2 - x3, y0 - y1 + y2 - y3];
  const area = (x1 - x2) * (y3 - y2) - (x3 - x2) * (y1 - y2) || 1;
  const g = (skewX * (y3 - y2) - (x3 - x2) * skewY) / area;
  const h = ((x1 - x2) * skewY - skewX * (y1 - y2)) / area;
  return (u, v) => {
    const depth = Math.max(g * u + h * v + 1, 0.001);
    return [
      ((x1 - x0 + g * x1) * u + (x3 - x0 + h * x3) * v + x0) / depth,
      ((y1 - y0 + g * y1) * u + (y3 - y0 + h * y3) * v + y0) / depth,
    ];
  };
}

/**
 * The part of a photograph inside four corners, as a JPEG of a rectangle.
 * @param {ImageBitmap} photo
 * @param {Point[]} corners As shares of its width and height.
 * @param {number} shape The rectangle's width over its height.
 * @returns {Promise<Blob>}
 */
export function flatten(photo, corners, shape) {
  const source = blank(SOURCE_PIXELS, photo.width / photo.height);
  const { width, height } = source.canvas;
  source.drawImage(photo, 0, 0, width, height);
  const from = new Uint32Array(source.getImageData(0, 0, width, height).data.buffer);
  const target = blank(LONGEST_PIXELS, shape);
  const flat = target.createImageData(target.canvas.width, target.canvas.height);
  const [to, onPhoto] = [new Uint32Array(flat.data.buffer), projection(corners)];
  for (let index = 0; index < to.length; index++) {
    const [x, y] = onPhoto(
      ((index % flat.width) + 0.5) / flat.width,
      (Math.floor(index / flat.width) + 0.5) / flat.height,
    );
    to[index] = from[Math.floor(y * height) * width + Math.floor(x * width)];
  }
  target.putImageData(flat, 0, 0);
  return new Promise((done) => target.canvas.toBlob((blob) => blob && done(blob), "image/jpeg", 0.85));
}

/** @type {(longest: number, shape: number) => CanvasRenderingContext2D} White, as paper is. */
function blank(longest, shape) {
  const [width, height] = [Math.ceil(longest * Math.min(shape, 1)), Math.ceil(longest / Math.max(shape, 1))];
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.fillStyle = "#fff";
  context.fillRect(0, 0, width, height);
  return context;
}
