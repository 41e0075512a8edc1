import type { ReactNode } from "react";
import { Die } from "../kit/die.tsx";

const TRACK = (
  <svg className="die" viewBox="0 0 40 40" width={44} height={44} aria-hidden>
    <path d="M7 2h26v7H7zM7 11.7h26v7H7zM7 31h26v7H7z" />
    <path className="lit" d="M7 21.3h26v7H7z" />
  </svg>
);

const CARDS = (
  <svg className="die" viewBox="0 0 40 40" width={44} height={44} aria-hidden>
    <path d="M2 9 19 4l8 28-17 5z" />
    <path className="lit" d="M19 4l19 4-6 29-19-4z" />
  </svg>
);

const EMBLEMS: Readonly<Record<string, ReactNode>> = {
  wfrp2: <Die sides={10} face={7} size={44} look="filled" />,
  wyrd: TRACK,
  reagents: <Die sides={12} face={12} size={44} look="filled" />,
  "magic-dice": <Die sides={6} face={5} size={44} look="filled" />,
  "battle-magic": CARDS,
};

export function Emblem({ id }: { readonly id: string }): ReactNode {
  return EMBLEMS[id] ?? <Die sides={20} size={44} />;
}
