import type { Caption } from "../caption.ts";
import { svgElement } from "./drawing.ts";
import type { Panel } from "./panels.ts";

const WIDTH = 720;
const MARGIN = 24;

/** Puts the light theme's colours in place of their names, whichever theme is in use. */
function fixColours(svg: Element): void {
  const { dataset } = document.documentElement;
  const { theme = "auto" } = dataset;
  const probe = document.body.appendChild(document.createElement("span"));
  dataset.theme = "light";
  for (const paint of ["fill", "stroke", "color"]) {
    const painted = [svg, ...svg.querySelectorAll(`[${paint}^="var("]`)];
    for (const element of painted) {
      const name = element.getAttribute(paint);
      if (!name?.startsWith("var(")) continue;
      probe.style.color = name;
      element.setAttribute(paint, getComputedStyle(probe).color);
    }
  }
  dataset.theme = theme;
  probe.remove();
}

/** A file that needs no stylesheet or font: the caption, then each chart with its legend, on white. */
export function standaloneSvg({ title, lines }: Caption, panels: readonly Panel[]): string {
  const look = { "font-family": "system-ui, sans-serif", color: "var(--ink)", fill: "var(--ink)" };
  const svg = svgElement("svg", { role: "img", ...look });
  svg.append(
    Object.assign(svgElement("title", {}), { textContent: title }),
    svgElement("rect", { width: "100%", height: "100%", fill: "white" }),
  );
  let y = MARGIN / 2;
  const write = (text: string, size: number, weight: number) => {
    const most = Math.floor(WIDTH / (size * (weight > 400 ? 0.66 : 0.56)));
    const pieces =
      text.replace(/\p{C}/gu, " ").match(new RegExp(`\\S.{0,${most}}(?=\\s|$)|\\S{1,${most}}`, "gu")) ?? [];
    for (const textContent of pieces) {
      y += size * 1.45;
      const line = svgElement("text", { x: MARGIN, y, "font-size": size, "font-weight": weight });
      svg.append(Object.assign(line, { textContent }));
    }
  };
  write(title, 18, 700);
  for (const line of lines) write(line, 12, 400);
  for (const panel of panels) {
    y += 12;
    write(panel.title, 14, 700);
    for (const picture of panel.draw(WIDTH)) {
      const placed = svgElement("g", { transform: `translate(${MARGIN} ${y + 6})` });
      placed.append(picture);
      svg.append(placed);
      y += 6 + Number(picture.getAttribute("height"));
    }
  }
  const [width, height] = [WIDTH + 2 * MARGIN, Math.ceil(y + MARGIN)];
  for (const [key, value] of Object.entries({ width, height, viewBox: `0 0 ${width} ${height}` }))
    svg.setAttribute(key, `${value}`);
  fixColours(svg);
  return `${new XMLSerializer().serializeToString(svg)}\n`;
}
