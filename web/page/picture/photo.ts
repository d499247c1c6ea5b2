// A photo or screenshot, and the board in it as seen from straight above.
import { type Corners, projection } from "./corners.js";

export interface Photo {
  file: Blob;
  corners: Corners;
}

const images = new WeakMap<Blob, Promise<HTMLImageElement>>();

/** Rejects if the browser cannot read the file as a picture. */
export function decode(file: Blob): Promise<HTMLImageElement> {
  if (!images.has(file)) {
    const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
    const decoded = image.decode().finally(() => URL.revokeObjectURL(image.src));
    images.set(
      file,
      decoded.then(() => image),
    );
  }
  return images.get(file) as Promise<HTMLImageElement>;
}

export function newCanvas(width: number, height: number): CanvasRenderingContext2D {
  const size = { width: Math.ceil(width), height: Math.ceil(height) };
  const canvas = Object.assign(document.createElement("canvas"), size);
  return canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
}

/** A phone's browser refuses a canvas as large as its camera's pictures. */
const LONGEST_SIDE_PIXELS = 2048;

/** That part of the image, on white, at one to two times the wanted size. */
function crop(image: HTMLImageElement, box: DOMRect, wanted: number): ImageData {
  const [width, height] = [box.width * image.width, box.height * image.height];
  const scale = Math.min(1, LONGEST_SIDE_PIXELS / Math.max(width, height));
  let pen = newCanvas(width * scale, height * scale);
  const [across, down] = [pen.canvas.width / box.width, pen.canvas.height / box.height];
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
  pen.drawImage(image, -box.x * across, -box.y * down, across, down);
  // Halving averages every pixel. One large step would skip most of them.
  while (pen.canvas.width * pen.canvas.height >= 4 * wanted) {
    const { canvas } = pen;
    pen = newCanvas(canvas.width / 2, canvas.height / 2);
    pen.drawImage(canvas, 0, 0, pen.canvas.width, pen.canvas.height);
  }
  return pen.getImageData(0, 0, pen.canvas.width, pen.canvas.height);
}

/** Writes the colour at a point between the pixels, whose centres are at the halves. */
export function interpolate(
  { data, width, height }: { data: ArrayLike<number>; width: number; height: number },
  x: number,
  y: number,
  colour: { [channel: number]: number },
  at: number,
): void {
  x = Math.max(0, Math.min(x - 0.5, width - 1.001));
  y = Math.max(0, Math.min(y - 0.5, height - 1.001));
  const [right, down] = [x - Math.floor(x), y - Math.floor(y)];
  const above = 4 * (Math.floor(y) * width + Math.floor(x));
  const below = above + 4 * width;
  for (let channel = 0; channel < 3; channel++)
    colour[at + channel] =
      (data[above + channel]! * (1 - right) + data[above + 4 + channel]! * right) * (1 - down) +
      (data[below + channel]! * (1 - right) + data[below + 4 + channel]! * right) * down;
}

/** The board at that size, with a margin of its surroundings. */
export async function rectify(
  { file, corners }: Photo,
  width: number,
  height: number,
  margin = 0,
): Promise<ImageData> {
  const project = projection(corners);
  const pointAt = (x: number, y: number) => project((x - margin) / width, (y - margin) / height);
  const board = new ImageData(width + 2 * margin, height + 2 * margin);
  const outline = [0, board.width].flatMap((x) => [0, board.height].map((y) => pointAt(x, y)));
  const span = (values: number[]) => {
    const least = Math.max(0, Math.min(...values));
    return [least, Math.min(1, Math.max(...values)) - least] as const;
  };
  const [left, across] = span([...outline, ...corners].map(({ x }) => x));
  const [top, down] = span([...outline, ...corners].map(({ y }) => y));
  const box = new DOMRect(left, top, across, down);
  const source = crop(await decode(file), box, board.width * board.height);
  board.data.fill(255);
  for (let row = 0, at = 0; row < board.height; row++)
    for (let col = 0; col < board.width; col++, at += 4) {
      const { x, y } = pointAt(col + 0.5, row + 0.5);
      const [u, v] = [(x - left) / across, (y - top) / down];
      interpolate(source, u * source.width, v * source.height, board.data, at);
    }
  return board;
}
