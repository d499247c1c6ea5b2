// Shows a photo with the board's grid on it, and four handles to drag onto the board's corners.
import type { Shape } from "../model/boards.js";
import { arrowOf, byId, changeDetector } from "../views/dom.js";
import { type Corners, isConvex, type Point, projection } from "./corners.js";
import type { Photo } from "./photo.js";

/** In shares of the photo. Shift makes it ten times as much. */
const KEY_STEP = 0.0025;

export class CornerPicker {
  private photo?: Photo;
  private readonly frame = byId("corners");
  private readonly image = byId<HTMLImageElement>("photo");
  private readonly handles = [...this.frame.querySelectorAll("button")];
  private readonly fileChanged = changeDetector();

  /** `moved` hears of each change of the photo's corners, and `placed` of the last of a gesture. */
  constructor(
    private readonly moved: () => void,
    placed: () => void,
  ) {
    this.image.onload = () => {
      const { naturalWidth, naturalHeight } = this.image;
      this.frame.style.setProperty("--aspect", String(naturalWidth / naturalHeight));
    };
    this.handles.forEach((handle, corner) => {
      handle.onpointerdown = (event) => this.drag(handle, corner, event);
      handle.onlostpointercapture = () => {
        handle.onpointermove = null;
        byId("loupe").hidden = true;
        placed();
      };
      handle.onkeydown = (event) => this.nudge(corner, event);
      handle.onkeyup = placed;
    });
  }

  /** The corner keeps its distance from the pointer, so a touch does not make it jump. */
  private drag(handle: HTMLElement, corner: number, start: PointerEvent): void {
    const from = this.photo?.corners[corner] as Point;
    const { width, height } = this.frame.getBoundingClientRect();
    handle.setPointerCapture(start.pointerId);
    handle.onpointermove = ({ clientX, clientY }) => {
      const [dx, dy] = [(clientX - start.clientX) / width, (clientY - start.clientY) / height];
      this.move(corner, { x: from.x + dx, y: from.y + dy });
      this.magnify(this.photo?.corners[corner] as Point);
    };
  }

  private nudge(corner: number, event: KeyboardEvent): void {
    const way = arrowOf(event);
    if (!way) return;
    event.preventDefault();
    const { x, y } = this.photo?.corners[corner] as Point;
    const along = (less: string, more: string) =>
      KEY_STEP * (event.shiftKey ? 10 : 1) * (Number(way === more) - Number(way === less));
    this.move(corner, { x: x + along("l", "r"), y: y + along("u", "d") });
  }

  private move(corner: number, { x, y }: Point): void {
    const inside = (share: number) => Math.max(0, Math.min(share, 1));
    const corners = [...(this.photo as Photo).corners] as Corners;
    corners[corner] = { x: inside(x), y: inside(y) };
    if (!isConvex(corners)) return;
    (this.photo as Photo).corners = corners;
    this.moved();
  }

  /** A finger hides the very spot that it is aiming at. */
  private magnify(point: Point): void {
    const loupe = byId("loupe");
    loupe.hidden = false;
    loupe.classList.toggle("right", point.x < 0.5);
    place(loupe, point);
  }

  draw(photo: Photo, { rows, cols }: Shape): void {
    this.photo = photo;
    if (this.fileChanged(photo.file)) {
      URL.revokeObjectURL(this.image.src);
      this.image.src = byId<HTMLImageElement>("magnified").src = URL.createObjectURL(photo.file);
    }
    this.handles.forEach((handle, corner) => place(handle, photo.corners[corner] as Point));
    const project = projection(photo.corners);
    const line = (from: Point, to: Point) => `M${from.x} ${from.y}L${to.x} ${to.y}`;
    const shares = (parts: number) => Array.from({ length: parts + 1 }, (_, at) => at / parts);
    const lines = [
      ...shares(rows).map((v) => line(project(0, v), project(1, v))),
      ...shares(cols).map((u) => line(project(u, 0), project(u, 1))),
    ];
    for (const path of this.frame.querySelectorAll("path")) path.setAttribute("d", lines.join(""));
  }
}

function place(element: HTMLElement, { x, y }: Point): void {
  element.style.setProperty("--x", String(x));
  element.style.setProperty("--y", String(y));
}
