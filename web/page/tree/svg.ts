// A drawing as an SVG file, in colours that print well.
import type { Colour, Drawing } from "./drawing.js";

const COLOURS: Record<Colour, string> = {
  ink: "#27221c",
  soft: "#675e52",
  line: "#d5cbbb",
  card: "#fff",
  well: "#e6ddcd",
  home: "#cfe6d8",
  accent: "#b23a22",
  "on-accent": "#fff",
};

export function svgOf(drawing: Drawing, title: string): string {
  const { x, y, width, height } = drawing.bounds;
  const namespace = "http://www.w3.org/2000/svg";
  const svg = document.createElementNS(namespace, "svg");
  const describe = (part: Element, attributes: Record<string, string | number>) => {
    for (const [name, value] of Object.entries(attributes))
      part.setAttribute(name, String(typeof value === "number" ? Number(value.toFixed(1)) : value));
    return part;
  };
  const add = (tag: string, attributes: Record<string, string | number>, text = "") =>
    svg.append(
      Object.assign(describe(document.createElementNS(namespace, tag), attributes), {
        textContent: text,
      }),
    );
  describe(svg, {
    width,
    height,
    viewBox: [x, y, width, height].map(Math.round).join(" "),
    "font-family": "monospace",
    "text-anchor": "middle",
  });
  add("title", {}, title);
  add("rect", { x, y, width, height, fill: COLOURS.card });
  drawing.draw({
    line: (x1, y1, x2, y2, colour, thickness) =>
      add("line", { x1, y1, x2, y2, stroke: COLOURS[colour], "stroke-width": thickness }),
    box: (box, fill, edge, isDashed) =>
      add("rect", {
        ...box,
        rx: 4,
        fill: COLOURS[fill],
        stroke: COLOURS[edge],
        "stroke-dasharray": isDashed ? "4 3" : "none",
      }),
    // SVG would merge the spaces that align the tiles.
    text: (text, x, y, colour, size) =>
      add(
        "text",
        { x, y: y + 0.35 * size, fill: COLOURS[colour], "font-size": size },
        text.replaceAll(" ", "\u00a0"),
      ),
  });
  return new XMLSerializer().serializeToString(svg);
}
