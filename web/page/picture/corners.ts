// Where a board lies in a photo.

export interface Point {
  x: number;
  y: number;
}

/** Clockwise from the top left, as shares of the photo's width and height. */
export type Corners = [Point, Point, Point, Point];

export const WHOLE: Corners = [
  { x: 0, y: 0 },
  { x: 1, y: 0 },
  { x: 1, y: 1 },
  { x: 0, y: 1 },
];

/** The homography that takes the unit square to the corners, as a camera does to a flat board. */
export function projection([a, b, c, d]: Corners): (u: number, v: number) => Point {
  const skew = { x: a.x - b.x + c.x - d.x, y: a.y - b.y + c.y - d.y };
  const area = (b.x - c.x) * (d.y - c.y) - (d.x - c.x) * (b.y - c.y);
  const g = (skew.x * (d.y - c.y) - (d.x - c.x) * skew.y) / area;
  const h = ((b.x - c.x) * skew.y - skew.x * (b.y - c.y)) / area;
  return (u, v) => {
    const depth = g * u + h * v + 1;
    return {
      x: (a.x + (b.x * (1 + g) - a.x) * u + (d.x * (1 + h) - a.x) * v) / depth,
      y: (a.y + (b.y * (1 + g) - a.y) * u + (d.y * (1 + h) - a.y) * v) / depth,
    };
  };
}

/** No view of a board has crossed or dented sides. */
export function isConvex(corners: Corners): boolean {
  return corners.every((c, at) => {
    const [a, b] = [corners.at(at - 2), corners.at(at - 1)] as [Point, Point];
    return (b.x - a.x) * (c.y - b.y) - (b.y - a.y) * (c.x - b.x) > 1e-4;
  });
}
