import * as Plot from "@observablehq/plot";
import type { Axis } from "../job.ts";
import { draw, frame, HATCHED, legend, type Scale, swatch } from "./drawing.ts";

const FILL = "var(--series-1)";

export function bars(width: number, axis: Axis, chances: readonly number[], scale: Scale, hasTail = false): Element[] {
  const all = axis.values.map((score, index) => ({ x1: score - 0.42, x2: score + 0.42, y2: chances[index] }));
  const [first = 0, last = 0] = [axis.values[0], axis.values.at(-1)];
  const place = { x1: "x1", x2: "x2", y1: 0, y2: "y2" };
  const tail = hasTail ? all.slice(-1) : [];
  const marks = [
    Plot.ruleY([0], { stroke: "var(--edge)" }),
    Plot.rect(hasTail ? all.slice(0, -1) : all, { ...place, fill: FILL }),
    Plot.rect(tail, { ...place, fill: HATCHED, stroke: "var(--ink)" }),
    Plot.text(tail, { x: () => last, y: ({ y2 }) => Math.max(0, y2), text: () => `${last}+`, dy: -10 }),
  ];
  const picture = draw({ ...frame(width, axis.title, [first - 0.6, last + 0.6], scale), marks });
  const keys = [swatch("One score", FILL), swatch(`${last} or more`, HATCHED)];
  return hasTail ? [picture, legend(width, keys)] : [picture];
}
