import * as Plot from "@observablehq/plot";
import type { Figure } from "../findings.ts";

/** How the values of a chart are measured. Charts that sit side by side share one. */
export interface Scale {
  readonly kind: Figure["kind"];
  readonly isDifference: boolean;
  readonly label: string;
  /** Takes in 0, and is never empty. */
  readonly domain: readonly [number, number];
}

const FONT_SIZE = 12;

/** Every picture defines these alike, so it does not matter whose copy the page finds first. */
export const HATCHED = "url(#hatched)";
export const DOTTED = "url(#dotted)";
const PATTERNS = { hatched: "M-1 1l2-2M0 6l6-6M5 7l2-2", dotted: "M2.4 3h1.2" };

export function svgElement(name: string, attributes: Readonly<Record<string, string | number>>): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, `${value}`);
  return element;
}

/** A plot without its style element, which the content security policy forbids, or its labels on plain groups, which ARIA does. */
export function draw(options: Plot.PlotOptions): Element {
  const svg = Plot.plot(options);
  svg.querySelector("style")?.remove();
  for (const group of svg.querySelectorAll("[aria-label]")) group.removeAttribute("aria-label");
  svg.removeAttribute("font-family");
  svg.setAttribute("font-size", `${FONT_SIZE}`);
  for (const [id, d] of Object.entries(PATTERNS)) {
    if (!svg.querySelector(`[fill="url(#${id})"]`)) continue;
    const pattern = svgElement("pattern", { id, width: 6, height: 6, patternUnits: "userSpaceOnUse" });
    pattern.append(svgElement("path", { d, stroke: "var(--ink)", "stroke-width": 1.2 }));
    svg.prepend(pattern);
  }
  return svg;
}

export function tickText({ kind, isDifference }: Scale, value: number): string {
  const size = Number(Math.abs(kind === "odds" ? value * 100 : value).toPrecision(6));
  const sign = value < 0 ? "−" : isDifference && value > 0 ? "+" : "";
  return `${sign}${size}${kind === "odds" && !isDifference ? "%" : ""}`;
}

/** The smallest round number of which `most` steps cover `span`. */
export function roundStep(span: number, most: number): number {
  const power = 10 ** Math.floor(Math.log10(span / most));
  return power * ([1, 2, 5].find((times) => times * power * most >= span * (1 - 1e-9)) ?? 10);
}

/** The axes of a curve or of bars: whole numbers across, and a figure upwards. */
export function frame(
  width: number,
  title: string,
  [first, last]: readonly [number, number],
  scale: Scale,
): Plot.PlotOptions {
  const step = Math.max(1, roundStep(Math.max(1, last - first), Math.floor(width / 42)));
  const lowest = Math.ceil(first / step);
  const ticks = Array.from({ length: Math.floor(last / step) - lowest + 1 }, (_, index) => (lowest + index) * step);
  const [low, high] = scale.domain;
  return {
    width,
    height: Math.max(230, Math.min(340, width * 0.55)),
    marginTop: 28,
    marginRight: 14,
    marginBottom: 40,
    marginLeft: Math.max(44, 18 + 7 * tickText(scale, roundStep(high - low, 6)).length),
    x: { label: title, labelAnchor: "center", labelArrow: "none", domain: [first, last], ticks, tickFormat: "d" },
    y: {
      label: scale.label,
      labelArrow: "none",
      domain: scale.domain,
      nice: 5,
      ticks: 5,
      grid: true,
      tickFormat: (value) => tickText(scale, value),
    },
  };
}

export interface Key {
  readonly label: string;
  /** Its sample, 26 pixels wide from `x`. */
  sample(x: number, y: number): Plot.Markish;
}

const KEY_HEIGHT = 20;

/** Drawn as a picture of its own, so that an exported file has it too. */
export function legend(width: number, keys: readonly Key[]): Element {
  const keyWidth = 42 + 7.6 * Math.max(...keys.map(({ label }) => label.length));
  const perRow = Math.max(1, Math.floor(width / keyWidth));
  const marks = keys.map(({ label, sample }, index) => {
    const [x, y] = [2 + (index % perRow) * keyWidth, (Math.floor(index / perRow) + 0.5) * KEY_HEIGHT];
    return [sample(x, y), Plot.text([[x + 32, y]], { text: () => label, textAnchor: "start" })];
  });
  const pixels = { type: "identity", axis: null } as const;
  return draw({ width, height: Math.ceil(keys.length / perRow) * KEY_HEIGHT, margin: 0, x: pixels, y: pixels, marks });
}

export function swatch(label: string, fill: string, fillOpacity = 1): Key {
  const look = { fill, fillOpacity, stroke: "var(--edge)", strokeWidth: 0.5 };
  return { label, sample: (x, y) => Plot.rect([0], { x1: x, x2: x + 26, y1: y - 7, y2: y + 7, ...look }) };
}
