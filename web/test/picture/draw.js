// Draws a picture puzzle as a game or a toy shows it. It runs in the browser, and shares no code with the page.

/**
 * `source` is a picture's address; without one, a pattern is made up. With `camera`, both pictures are
 * also tilted and unevenly lit. The corners are each up to `sloppiness` of the board's side off.
 * Returns the two pictures as data URLs with their corners; `homes`, the finished cell of each scrambled
 * one; `blank`; and `twins`, for each finished cell those that look the same.
 */
export async function drawPuzzle({
  source,
  rows,
  cols,
  seed,
  camera,
  sloppiness = 0.02,
  ...given
}) {
  const random = () => {
    seed = (seed + 0x9e3779b9) | 0;
    let bits = Math.imul(seed ^ (seed >>> 16), 0x21f0aaad);
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
    return ((bits ^ (bits >>> 15)) >>> 0) / 2 ** 32;
  };
  const between = (least, most) => least + (most - least) * random();
  const pick = (choices) => choices[Math.floor(random() * choices.length)];
  const canvas = (width, height, colour) => {
    const size = { width: Math.round(width), height: Math.round(height) };
    const pen = Object.assign(document.createElement("canvas"), size).getContext("2d", {
      willReadFrequently: true,
    });
    Object.assign(pen, { fillStyle: colour, imageSmoothingQuality: "high" });
    pen.fillRect(0, 0, size.width, size.height);
    return pen;
  };
  const pixelsOf = (pen) => pen.getImageData(0, 0, pen.canvas.width, pen.canvas.height);
  const cells = [...Array(rows * cols).keys()];
  const TILE = 120;

  const art = canvas(cols * TILE, rows * TILE, "#fff");
  if (source) {
    const image = Object.assign(new Image(), { src: source });
    await image.decode();
    const cover = Math.max(art.canvas.width / image.width, art.canvas.height / image.height);
    const scale = cover * between(1, 1.3);
    const [width, height] = [image.width * scale, image.height * scale];
    const [x, y] = [art.canvas.width - width, art.canvas.height - height];
    art.drawImage(image, x * random(), y * random(), width, height);
  } else
    for (let left = 14 * cells.length; left > 0; left--) {
      art.fillStyle = `hsl(${between(0, 360)} 70% ${between(30, 80)}%)`;
      art.beginPath();
      art.arc(random() * cols * TILE, random() * rows * TILE, between(10, 20 + left), 0, 7);
      art.fill();
    }

  const gap = between(0, 0.08) * TILE;
  const isShrunk = random() < 0.5; // or else the gaps hide the tiles' edges
  const well = pick(["#111", "#333", "#777", "#ddd", "#5a3d22", "#c9a66b", "#1c3a5e"]);
  const frame = {
    colour: pick(["#222", "#8b5a2b", "#c22", "#eee"]),
    width: between(0.1, 0.3) * TILE,
  };
  const hole = given.hole ?? (random() < 0.8 ? cells.length - 1 : pick([0, cols - 1]));
  const homes =
    given.homes ??
    cells
      .map((cell) => [random(), cell])
      .sort(([a], [b]) => a - b)
      .map(([, cell]) => cell);

  const boardWith = (order) => {
    const pen = canvas(cols * TILE, rows * TILE, well);
    const at = (cell, inset) => [
      (cell % cols) * TILE + inset / 2,
      Math.floor(cell / cols) * TILE + inset / 2,
      TILE - inset,
      TILE - inset,
    ];
    order.forEach((home, cell) => {
      if (home !== hole)
        pen.drawImage(art.canvas, ...at(home, isShrunk ? 0 : gap), ...at(cell, gap));
    });
    return pen;
  };

  /** A pinhole camera, two sides of the board away. Points are measured from the middle. */
  const viewOf = (side) => {
    const [pitch, yaw, roll] = [25, 25, 10].map((most) => (between(-most, most) * Math.PI) / 180);
    const turn = ([a, b], angle) => [
      a * Math.cos(angle) - b * Math.sin(angle),
      a * Math.sin(angle) + b * Math.cos(angle),
    ];
    const rotate = (x, y, z) => {
      [y, z] = turn([y, z], pitch);
      [x, z] = turn([x, z], yaw);
      return [...turn([x, y], roll), z];
    };
    const [u, v, n, far] = [rotate(1, 0, 0), rotate(0, 1, 0), rotate(0, 0, 1), 2 * side];
    return {
      toImage: (x, y) =>
        [0, 1].map((axis) => (far * (x * u[axis] + y * v[axis])) / (far + x * u[2] + y * v[2])),
      toBoard: (x, y) => {
        const along = (far * n[2]) / (x * n[0] + y * n[1] + far * n[2]);
        const [px, py, pz] = [along * x, along * y, along * far - far];
        return [px * u[0] + py * u[1] + pz * u[2], px * v[0] + py * v[1] + pz * v[2]];
      },
    };
  };

  /** Light that falls off to one side and around a lamp, with a tint, another gamma and noise. */
  const photograph = (pen, view, side) => {
    const [from, to] = [pixelsOf(pen), pixelsOf(pen)];
    const { width, height } = from;
    const [slopeX, slopeY, lampX, lampY] = [0.3, 0.3, 0.5, 0.5].map((most) => between(-most, most));
    const [falloff, gamma, exposure] = [between(0, 0.3), between(0.85, 1.15), between(0.75, 1.05)];
    const curves = [0, 1, 2].map(() => {
      const tint = between(0.9, 1.1) * exposure;
      return Float32Array.from({ length: 256 }, (_, value) => 255 * tint * (value / 255) ** gamma);
    });
    for (let row = 0, at = 0; row < height; row++)
      for (let col = 0; col < width; col++, at += 4) {
        const [x, y] = view.toBoard(col + 0.5 - width / 2, row + 0.5 - height / 2);
        const lamp = Math.min(1, (x / side - lampX) ** 2 + (y / side - lampY) ** 2);
        const light = (1 + (slopeX * x + slopeY * y) / side) * (1 - falloff * lamp);
        const inside = (value, size) =>
          Math.max(0, Math.min(Math.floor(value + size / 2), size - 1));
        const source = 4 * (inside(y, height) * width + inside(x, width));
        for (let channel = 0; channel < 3; channel++)
          to.data[at + channel] =
            curves[channel][from.data[source + channel]] * light + between(-8, 8);
      }
    pen.putImageData(to, 0, 0);
  };

  const shoot = (board, side, border) => {
    const scale = side / Math.max(board.canvas.width, board.canvas.height);
    const [width, height] = [board.canvas.width * scale, board.canvas.height * scale];
    const pen = canvas(width + 0.5 * side, height + 0.5 * side, pick(["#fafafa", "#246", "#987"]));
    const [x, y, edge] = [
      (pen.canvas.width - width) / 2,
      (pen.canvas.height - height) / 2,
      border * scale,
    ];
    pen.fillStyle = frame.colour;
    pen.fillRect(x - edge, y - edge, width + 2 * edge, height + 2 * edge);
    pen.drawImage(board.canvas, x, y, width, height);
    const view = camera ? viewOf(side) : { toImage: (...point) => point };
    if (camera) photograph(pen, view, side);
    const corners = [
      [-1, -1],
      [1, -1],
      [1, 1],
      [-1, 1],
    ].map(([across, down]) => {
      const off = () => between(-sloppiness, sloppiness) * side;
      const [x, y] = view.toImage((across * width) / 2, (down * height) / 2);
      return { x: 0.5 + (x + off()) / pen.canvas.width, y: 0.5 + (y + off()) / pen.canvas.height };
    });
    return { url: pen.canvas.toDataURL("image/jpeg", between(0.5, 0.9)), corners };
  };

  // Tiles are twins if they hardly differ anywhere that the gaps leave in view.
  const [inset, small] = [Math.max(gap, 0.04 * TILE) / 2, 16];
  const thumbnails = cells.map((cell) => {
    const pen = canvas(small, small, "#fff");
    const [x, y] = [(cell % cols) * TILE + inset, Math.floor(cell / cols) * TILE + inset];
    pen.drawImage(art.canvas, x, y, TILE - 2 * inset, TILE - 2 * inset, 0, 0, small, small);
    return pixelsOf(pen).data;
  });
  const twins = thumbnails.map((a) =>
    cells.filter((other) => a.every((value, at) => Math.abs(value - thumbnails[other][at]) <= 6)),
  );

  const isBoard = random() < 0.5; // or else the finished picture is whole, like that on a box
  return {
    scrambled: shoot(boardWith(homes), between(300, 700), frame.width),
    finished: shoot(isBoard ? boardWith(cells) : art, between(200, 600), isBoard ? frame.width : 0),
    homes,
    blank: homes.indexOf(hole),
    twins,
  };
}

/** The cells that a match has wrong. A twin's home is as good as a tile's own. */
export function wrongCells(drawn, { homes, blank }) {
  return [...homes.keys()].filter(
    (cell) =>
      (cell === blank) !== (cell === drawn.blank) ||
      !drawn.twins[drawn.homes[cell]].includes(homes[cell]),
  );
}
