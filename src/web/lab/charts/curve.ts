import * as Plot from "@observablehq/plot";
import type { Axis } from "../job.ts";
import { draw, frame, legend, type Scale } from "./drawing.ts";

export interface Series {
  readonly label: string;
  readonly values: readonly number[];
}

const SYMBOLS = ["circle", "square", "triangle", "diamond", "cross", "star"] as const;
const DASHES = ["none", "7 3", "1.5 3.5", "10 3 2 3", "4 5", "14 4"];
const PIXELS_FOR_A_MARK = 11;

type Point = readonly [number, number];

/** Each series differs in its dashes and its marks as well as its colour. */
function stroked(place: number, points: readonly Point[], marked: readonly Point[]): Plot.Markish {
  const colour = `var(--series-${place + 1})`;
  return [
    Plot.line(points, { stroke: colour, strokeWidth: 2, strokeDasharray: DASHES[place], strokeLinecap: "butt" }),
    Plot.dot(marked, { fill: colour, symbol: SYMBOLS[place], r: 3.5 }),
  ];
}

export function curve(width: number, { title, values }: Axis, all: readonly Series[], scale: Scale): Element[] {
  const every = Math.ceil((values.length * PIXELS_FOR_A_MARK) / width);
  const lines = all.map((series, place) => {
    const points = values.map((x, index): Point => [x, series.values[index] ?? NaN]);
    const isAtAnEnd = (index: number) =>
      Number.isNaN((points[index - 1]?.[1] ?? NaN) + (points[index + 1]?.[1] ?? NaN));
    const marked = points.filter((_, index) => index % every === 0 || isAtAnEnd(index));
    return stroked(place, points, marked);
  });
  const keys = all.map(({ label }, place) => ({
    label,
    sample: (x: number, y: number) =>
      stroked(
        place,
        [0, 26].map((along): Point => [x + along, y]),
        [[x + 13, y]],
      ),
  }));
  const axes = frame(width, title, [values[0] ?? 0, values.at(-1) ?? 1], scale);
  const picture = draw({
    ...axes,
    x: { ...axes.x, inset: 6 },
    marks: [Plot.ruleY([0], { stroke: "var(--edge)" }), lines],
  });
  return all.length > 1 ? [picture, legend(width, keys)] : [picture];
}
