import type { ReactNode } from "react";
import { span } from "../../text/ranges.ts";
import { classes } from "./controls.tsx";
import "./die.css";

const OUTLINES: Readonly<Record<number, string>> = {
  4: "M20 3 38 35H2z",
  6: "M10 3h20q7 0 7 7v20q0 7-7 7H10q-7 0-7-7V10q0-7 7-7z",
  8: "M20 1 39 20 20 39 1 20z",
  10: "M20 1.5 38 17v7L20 38.5 2 24v-7z",
  12: "M20 1.5 38.5 15 31.5 37h-23L1.5 15z",
  20: "M20 1.5 36.5 11v18L20 38.5 3.5 29V11z",
};
const ROUND = "M20 2a18 18 0 1 0 0 36 18 18 0 1 0 0-36z";

/** The cells of a three by three grid, in reading order, that hold the pips of each face. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

interface DieProps {
  readonly sides: number;
  /** Blank, unless given. */
  readonly face?: number | string;
  /** Each differs in its fill or its outline, and not by colour alone. */
  readonly look?: "marked" | "filled" | "empty";
  readonly size?: number;
  /** What a screen reader says. Without it the die is only decoration. */
  readonly label?: string;
}

export function Die({ sides, face, look, size = 36, label }: DieProps): ReactNode {
  const pips = sides === 6 && typeof face === "number" ? PIPS[face - 1] : undefined;
  return (
    <svg
      className={classes("die", look)}
      viewBox="0 0 40 40"
      width={size}
      height={size}
      role="img"
      aria-label={label}
      aria-hidden={!label}
    >
      <path d={OUTLINES[sides] ?? ROUND} />
      {pips?.map((cell) => (
        <circle key={cell} cx={11.5 + 8.5 * (cell % 3)} cy={11.5 + 8.5 * Math.floor(cell / 3)} r={3} />
      ))}
      {!pips && (
        <text x={20} y={sides === 4 ? 30 : 26} fontSize={`${face}`.length > 2 ? 15 : 19}>
          {face}
        </text>
      )}
    </svg>
  );
}

/** A handful of blank dice, for a button. */
export function Handful({ count, sides }: { readonly count: number; readonly sides: number }): ReactNode {
  return (
    <span className="handful">
      {span(1, Math.min(count, 4)).map((die) => (
        <Die key={die} sides={sides} size={22} />
      ))}
    </span>
  );
}
