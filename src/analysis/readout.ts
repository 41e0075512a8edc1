import { decimal, percent } from "../text/figures.ts";
import type { Exact } from "./fraction.ts";
import type { Odds } from "./scales.ts";

/** One figure of an answer, ready to show. */
export interface Readout extends Exact {
  readonly name: string;
  readonly label: string;
  readonly kind: "odds" | "mean";
  readonly shown: string;
}

/** In the order that the rule set lists its measures, which puts the most useful first. */
export function readouts({ odds, means, labels }: Odds): Readout[] {
  return Object.entries(labels).flatMap(([name, label = name]): Readout[] => {
    const [chance, mean] = [odds[name], means[name]];
    if (chance) return [{ ...chance, name, label, kind: "odds", shown: percent(chance) }];
    return mean ? [{ ...mean, name, label, kind: "mean", shown: decimal(mean) }] : [];
  });
}
