// Shows a drawing on a canvas, which stays smooth where thousands of SVG elements would not. It can
// be zoomed and dragged, and otherwise follows the search.
import { arrowOf, hasModifier } from "../views/dom.js";
import type { Box, Colour, Pen, Drawing } from "./drawing.js";

const SCALE = { least: 0.002, legible: 0.4, comfortable: 0.75, fitted: 1.5, most: 4 };
const KEY_STEP_PIXELS = 80;
/** On a taller canvas, as on a projector, the nodes grow in proportion. */
const USUAL_HEIGHT_PIXELS = 360;
export const ZOOM_STEP = 1.5;

export class Viewport {
  private drawing?: Drawing;
  /** The drawing's point in the middle of the canvas, and the pixels for one of its units. */
  private centre = { x: 0, y: 0 };
  private scale = 1;
  /** "auto" shows the whole tree for as long as it can be read, and then the part that matters. */
  private mode: "auto" | "whole" | "manual" = "auto";
  private readonly pointers = new Map<number, { x: number; y: number }>();
  private frame?: number;

  constructor(private readonly canvas: HTMLCanvasElement) {
    new ResizeObserver(() => this.drawing && this.show(this.drawing)).observe(canvas);
    canvas.onpointerdown = (event) => {
      canvas.setPointerCapture(event.pointerId);
      this.pointers.set(event.pointerId, { x: event.offsetX, y: event.offsetY });
    };
    canvas.onpointermove = (event) => this.drag(event);
    canvas.onpointerup = canvas.onpointercancel = ({ pointerId }) =>
      this.pointers.delete(pointerId);
    canvas.addEventListener("wheel", (event) => {
      // A plain wheel scrolls the page, until the user has clicked on the tree.
      if (!event.ctrlKey && document.activeElement !== canvas) return;
      event.preventDefault();
      this.zoom(
        1.002 ** -Math.max(-200, Math.min(event.deltaY, 200)),
        event.offsetX,
        event.offsetY,
      );
    });
    canvas.onkeydown = (event) => {
      const way = arrowOf(event);
      if (way) event.preventDefault();
      const along = (less: string, more: string) =>
        KEY_STEP_PIXELS * (Number(way === less) - Number(way === more));
      if (way) this.pan(along("l", "r"), along("u", "d"));
      else if (!hasModifier(event) && "+=-".includes(event.key))
        this.zoom(event.key === "-" ? 1 / ZOOM_STEP : ZOOM_STEP);
    };
  }

  reset(mode: "auto" | "whole"): void {
    this.mode = mode;
    if (this.drawing) this.show(this.drawing);
  }

  show(drawing: Drawing): void {
    this.drawing = drawing;
    const { bounds, places, focus } = drawing;
    const { clientWidth, clientHeight } = this.canvas;
    const whole = Math.min(clientWidth / bounds.width, clientHeight / bounds.height, SCALE.fitted);
    const comfortable =
      SCALE.comfortable * Math.min(Math.max(1, clientHeight / USUAL_HEIGHT_PIXELS), 2);
    if (this.mode !== "manual")
      this.scale = this.mode === "whole" ? whole : Math.max(whole, comfortable);
    const middle = (box: Box) => ({ x: box.x + box.width / 2, y: box.y + box.height / 2 });
    const wanted = middle((focus && places.get(focus)) ?? bounds);
    // As near to the focus as can be without showing emptiness beside the tree.
    const along = (axis: "x" | "y", length: number, pixels: number) => {
      const slack = Math.max(0, (length - pixels / this.scale) / 2);
      return Math.max(
        middle(bounds)[axis] - slack,
        Math.min(wanted[axis], middle(bounds)[axis] + slack),
      );
    };
    this.centre = {
      x: along("x", bounds.width, clientWidth),
      y: along("y", bounds.height, clientHeight),
    };
    this.paintSoon();
  }

  /** Keeps the point under those pixels where it is. */
  zoom(factor: number, x = this.canvas.clientWidth / 2, y = this.canvas.clientHeight / 2): void {
    const [dx, dy] = [x - this.canvas.clientWidth / 2, y - this.canvas.clientHeight / 2];
    this.pan(-dx, -dy);
    this.scale = Math.max(SCALE.least, Math.min(this.scale * factor, SCALE.most));
    this.mode = "manual";
    this.pan(dx, dy);
  }

  private pan(dx: number, dy: number): void {
    this.centre = { x: this.centre.x - dx / this.scale, y: this.centre.y - dy / this.scale };
    this.paintSoon();
  }

  /** One pointer drags, and two pinch. */
  private drag({ pointerId, offsetX: x, offsetY: y }: PointerEvent): void {
    const last = this.pointers.get(pointerId);
    if (!last) return;
    const other = [...this.pointers.values()].find((each) => each !== last);
    this.pointers.set(pointerId, { x, y });
    if (!other) return this.pan(x - last.x, y - last.y);
    const factor =
      Math.hypot(x - other.x, y - other.y) / Math.hypot(last.x - other.x, last.y - other.y);
    if (Number.isFinite(factor)) this.zoom(factor, other.x, other.y);
  }

  paintSoon(): void {
    this.frame ??= requestAnimationFrame(() => {
      this.frame = undefined;
      this.paint();
    });
  }

  private paint(): void {
    const { canvas, scale, centre, drawing } = this;
    const context = canvas.getContext("2d");
    if (!context || !drawing || !scale) return;
    const [width, height] = [canvas.clientWidth / scale, canvas.clientHeight / scale];
    const view = { x: centre.x - width / 2, y: centre.y - height / 2, width, height };
    const pixels = scale * devicePixelRatio;
    canvas.width = Math.round(width * pixels); // which also clears it
    canvas.height = Math.round(height * pixels);
    context.setTransform(pixels, 0, 0, pixels, -view.x * pixels, -view.y * pixels);
    drawing.draw(this.penFor(context), view);
  }

  private penFor(context: CanvasRenderingContext2D): Pen {
    const style = getComputedStyle(this.canvas);
    const known: Partial<Record<Colour, string>> = {};
    const colour = (name: Colour) => (known[name] ??= style.getPropertyValue(`--${name}`));
    const isLegible = this.scale >= SCALE.legible;
    // From afar, the path and the focus must still stand out.
    const pixel = Math.max(1, 1 / this.scale);
    let fontSize = 0;
    Object.assign(context, { textAlign: "center", textBaseline: "middle" });
    return {
      line: (x1, y1, x2, y2, name, width) => {
        Object.assign(context, {
          strokeStyle: colour(name),
          lineWidth: width > 1 ? width * pixel : pixel / 2 + 0.5,
        });
        context.beginPath();
        context.moveTo(x1, y1);
        context.lineTo(x2, y2);
        context.stroke();
      },
      box: ({ x, y, width, height }, fill, edge, isDashed) => {
        context.fillStyle = colour(
          isLegible || fill === "accent" || fill === "home" ? fill : "line",
        );
        context.fillRect(x, y, Math.max(width, pixel), Math.max(height, 3 * pixel));
        if (!isLegible) return;
        Object.assign(context, { strokeStyle: colour(edge), lineWidth: 1 });
        context.setLineDash(isDashed ? [4, 3] : []);
        context.strokeRect(x, y, width, height);
      },
      text: isLegible
        ? (text, x, y, name, size) => {
            if (size !== fontSize) context.font = `${(fontSize = size)}px ui-monospace, monospace`;
            context.fillStyle = colour(name);
            context.fillText(text, x, y);
          }
        : undefined,
    };
  }
}
