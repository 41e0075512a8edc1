import { Hand } from "lucide-react";
import type { ReactNode } from "react";
import { findListed } from "../../../kit/long-lists.ts";
import { carried, carryLimit } from "../../../rules/reagents/helpers.ts";
import type { Mage, Reagents } from "../../../rules/reagents/index.ts";
import { nameKey } from "../../../text/names.ts";
import { classes } from "../../kit/controls.tsx";
import { useTable } from "../../table/context.ts";

const TOKENS = [
  "M6 1 11 6 6 11 1 6z",
  "M2 2h8v8H2z",
  "M6 1.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 1 0 0-9z",
  "M6 1.5 11 10.5H1z",
  "M3.5 1.7h5L11 6l-2.5 4.3h-5L1 6z",
  "M1 1.5h10l-5 9z",
];

/** Each of a college's reagents has a shape of its own, which is hollow when the reagent is lacking. */
export function Token({ reagent, isLacking }: { readonly reagent: string; readonly isLacking?: boolean }): ReactNode {
  const { colleges } = useTable<Reagents>().view;
  const places = colleges.map(({ reagents }) => {
    const sold = findListed(reagents, reagent);
    return sold ? reagents.indexOf(sold) : -1;
  });
  const place = places.find((one) => one >= 0) ?? nameKey(reagent).length;
  return (
    <svg className={classes("rg-token", isLacking && "lacking")} viewBox="0 0 12 12" aria-hidden="true">
      <path d={TOKENS[place % TOKENS.length]} />
    </svg>
  );
}

export function Bag({ mage }: { readonly mage: Mage }): ReactNode {
  const [load, limit] = [carried(mage.reagents), carryLimit(mage)];
  return (
    <svg className="rg-drawing rg-bag" viewBox="0 0 44 50" role="img" aria-label={`Pouch: ${load} of ${limit}`}>
      <path
        className="washed"
        d="M16 13 11 3q5 3 7.5 0 3.5 3 7 0Q28 6 33 3l-5 10c8 5 14 13 14 22 0 10-8 13-20 13S2 45 2 35c0-9 6-17 14-22z"
      />
      <path d="M14 13h16m-2 0q8-2 11 4" />
      <text x={22} y={37}>
        {load > 9 ? load : `${load}/${limit}`}
      </text>
    </svg>
  );
}

export function OpenHand({ isOverWeapon }: { readonly isOverWeapon?: boolean }): ReactNode {
  return (
    <svg className="rg-drawing rg-hand" viewBox="0 0 40 40" aria-hidden="true">
      <Hand x={4} y={isOverWeapon ? 0 : 4} size={32} strokeWidth={1.3} />
      {isOverWeapon && <path className="washed" d="M3 36h7m0-3v6m0-4.5h23l4 1.5-4 1.5H10" />}
    </svg>
  );
}

export function Fist({ hands }: { readonly hands: number }): ReactNode {
  return (
    <svg className="rg-drawing rg-hand" viewBox="0 0 40 40" aria-hidden="true">
      <g transform={hands === 1 ? "rotate(42 20 20)" : "rotate(75 20 20) translate(0 -6)"}>
        <path className="washed" d="M17.5 20V1L20-4l2.5 5v19z" />
        <path className="solid" d="M11 19h18v2.6H11zM18 37h4l1 4h-6z" />
        <rect className="plain" x={13} y={23.5} width={14} height={13} rx={4} />
        <path d="M27 28h-6m6 4h-6" />
        {hands === 2 && (
          <>
            <rect className="plain" x={13} y={36.5} width={14} height={13} rx={4} />
            <path d="M13 41h6m-6 4h6" />
          </>
        )}
      </g>
    </svg>
  );
}

/** A corner of the board: an enemy, the squares that it controls, and the mage inside or outside them. */
export function Zone({ isInside }: { readonly isInside: boolean }): ReactNode {
  return (
    <svg className="rg-drawing rg-zone" viewBox="0 0 40 40" aria-hidden="true">
      <path className="controlled" d="M14 2h24v24H14z" />
      <path className="squares" d="M2 2h36v36H2zM14 2v36M26 2v36M2 14h36M2 26h36" />
      <path className="enemy" d="m29 5 6 6m0-6-6 6" />
      <circle cx={isInside ? 20 : 8} cy={isInside ? 20 : 32} r={4} />
    </svg>
  );
}

export function Campsite(): ReactNode {
  return (
    <svg className="rg-drawing rg-campsite" viewBox="0 0 84 48" aria-hidden="true">
      <path className="washed" d="M4 45 28 8l24 37z" />
      <path className="solid" d="m21 45 7-19 7 19z" />
      <path d="M1 45h82M28 8l4-6m-4 6-4-6m36 42 16-4m0 4-16-4" />
      <path className="washed" d="M68 37c-8 0-7-8-3-11 0 2 1 3 2 3-1-4 1-8 4-10-1 5 4 7 4 12 0 4-3 6-7 6z" />
    </svg>
  );
}

const MOST_PIPS = 14;

/** Beside a figure that says the same. Too many for pips are drawn as a bar. */
export function Pips({ filled, of }: { readonly filled: number; readonly of: number }): ReactNode {
  const widths = of > MOST_PIPS ? [filled, of - filled] : Array<number>(of).fill(1);
  const pips = widths.map((flex, place) => ({ flex, place, isFilled: place < (of > MOST_PIPS ? 1 : filled) }));
  return (
    <span className="rg-pips" aria-hidden="true">
      {pips.map(
        ({ flex, place, isFilled }) =>
          flex > 0 && <i key={place} className={classes(isFilled && "filled")} style={{ flex }} />,
      )}
    </span>
  );
}
