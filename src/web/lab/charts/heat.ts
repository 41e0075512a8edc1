import * as Plot from "@observablehq/plot";
import type { Axis } from "../job.ts";
import { DOTTED, draw, HATCHED, type Key, legend, roundStep, type Scale, swatch, tickText } from "./drawing.ts";

export interface Grid {
  readonly across: Axis;
  readonly down: Axis;
  /** A column at a time. */
  readonly values: readonly number[];
  textAt(index: number): string;
}

/** Cells of one column that are drawn as one. Band 0 is exactly nothing, and NaN is refused. */
interface Run {
  readonly index: number;
  readonly band: number;
  readonly x1: number;
  readonly x2: number;
  readonly y1: number;
  y2: number;
}

const MOST_BANDS = 7;
const MOST_WRITTEN_ROWS = 40;
const WRITTEN_CELL = { width: 38, height: 22 };
const MARGINS = { marginTop: 42, marginRight: 8, marginBottom: 4, marginLeft: 52 };

/** Merging keeps a map of 10,000 cells down to some hundreds of shapes. */
function runsOf({ down, values }: Grid, step: number, merges: boolean): Run[] {
  const runs: Run[] = [];
  values.forEach((value, index) => {
    const band = value && Math.sign(value) * Math.max(1, Math.ceil(Math.abs(value) / step - 1e-9));
    const [x, y, last] = [Math.floor(index / down.values.length), index % down.values.length, runs.at(-1)];
    if (merges && y > 0 && last && Object.is(last.band, band)) last.y2++;
    else runs.push({ index, band, x1: x - 0.5, x2: x + 0.5, y1: y - 0.5, y2: y + 0.5 });
  });
  return runs;
}

function axisOf({ title, values }: Axis, room: number): Plot.ScaleOptions {
  const every = Math.max(1, roundStep(values.length, room));
  const ticks = [...values.keys()].filter((index) => index % every === 0);
  const marking = { ticks, tickSize: 0, tickPadding: 5, tickFormat: (index: number) => `${values[index]}` };
  return { label: title, labelAnchor: "center", labelArrow: "none", domain: [-0.5, values.length - 0.5], ...marking };
}

export function heat(width: number, grid: Grid, scale: Scale): Element[] {
  const [columns, rows] = [grid.across.values.length, grid.down.values.length];
  const inner = width - MARGINS.marginLeft - MARGINS.marginRight;
  const isWritten = rows <= MOST_WRITTEN_ROWS && inner / columns >= WRITTEN_CELL.width;
  const height = isWritten ? rows * Math.max(WRITTEN_CELL.height, Math.min(44, 260 / rows)) : Math.min(440, rows * 22);

  const [low, high] = scale.domain;
  const step = roundStep(Math.max(-low, high), low < 0 && high > 0 ? MOST_BANDS - 2 : MOST_BANDS);
  const deepest = Math.ceil(Math.max(-low, high) / step - 1e-9);
  const depth = (band: number) => Math.abs(band) / deepest;
  // The shades skip the middle, on which neither dark nor light figures can be read.
  const opacity = (band: number) => (band === 0 ? 0 : depth(band) > 0.6 ? 0.3 + 0.7 * depth(band) : 0.7 * depth(band));
  const colour = (band: number) => (band < 0 ? "var(--bad)" : "var(--accent)");

  const runs = runsOf(grid, step, !isWritten);
  const bands = [...new Set(runs.map(({ band }) => band))].filter(Number.isFinite).sort((a, b) => a - b);
  const refused = runs.filter(({ band }) => Number.isNaN(band));
  const lower = runs.filter(({ band }) => band < 0);
  const place = { x1: "x1", x2: "x2", y1: "y1", y2: "y2", inset: isWritten ? 0.5 : 0, shapeRendering: "crispEdges" };
  const marks = [
    bands.map((band) =>
      Plot.rect(
        runs.filter((run) => run.band === band),
        { ...place, fill: colour(band), fillOpacity: opacity(band) },
      ),
    ),
    isWritten
      ? Plot.text(runs, {
          x: ({ x1 }) => x1 + 0.5,
          y: ({ y1 }) => y1 + 0.5,
          text: ({ index }) => grid.textAt(index),
          fill: ({ band }) => (depth(band) > 0.6 ? "var(--on-accent)" : "var(--ink)"),
          fontSize: 11,
        })
      : [Plot.rect(refused, { ...place, fill: DOTTED }), Plot.rect(lower, { ...place, fill: HATCHED })],
    Plot.frame({ stroke: "var(--line)" }),
  ];

  const keyOf = (band: number): Key => {
    const ends = [band - Math.sign(band), band].sort((a, b) => a - b).map((end) => tickText(scale, end * step));
    return swatch(
      band === 0 ? (scale.isDifference ? "Same" : `${ends[0]}`) : ends.join(" to "),
      colour(band),
      opacity(band),
    );
  };
  const keys = [
    ...bands.map(keyOf),
    ...(!isWritten && lower.length > 0 ? [swatch("Lower in B", HATCHED)] : []),
    ...(!isWritten && refused.length > 0 ? [swatch("Refused", DOTTED)] : []),
  ];
  const picture = draw({
    width,
    height: height + MARGINS.marginTop + MARGINS.marginBottom,
    ...MARGINS,
    x: { ...axisOf(grid.across, Math.floor(inner / 30)), axis: "top" },
    y: { ...axisOf(grid.down, Math.floor(height / 18)), reverse: true },
    color: { type: "identity" },
    marks,
  });
  return keys.length > 0 ? [picture, legend(width, keys)] : [picture];
}
