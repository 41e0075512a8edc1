import type { Stage } from "../../engine/contract/question.ts";
import type { Game } from "../../engine/contract/rule-set.ts";
import { cached } from "../cached.ts";
import { lcm } from "../fraction.ts";
import type { Graph, Node } from "./graph.ts";
import { type ByLane, inEach, product } from "./lanes.ts";
import type { Layer, Placed, Prospect } from "./layer.ts";
import { unitsOf, type Visit, visitsOf } from "./visits.ts";

/** Play from a node, through so many of a plan's last stages. They must be whole rounds: 2, 4 or 6 of three rounds of two. */
export interface Entry<G extends Game> {
  readonly node: Node<G>;
  readonly stages: number;
}

interface Prospects {
  /** It has every prime factor of each `outOf`. */
  readonly base: ByLane;
  /** For each entry. One with no stages has no prospect. */
  readonly all: readonly { readonly outOf: ByLane; readonly prospect?: Prospect }[];
}

/** Working back from the end lets the entries share all that they can: 9 attempts are weighed on the way to 10. */
function workBack<G extends Game>(visits: readonly Visit<G>[], entries: readonly Entry<G>[], lanes: number): Prospects {
  const places = new Map<Node<G>, number>();
  const placeOf = (node: Node<G>) => places.get(node) ?? places.set(node, places.size).size - 1;
  const built = new Map<Layer<G>, Placed[]>();
  for (const { layer } of visits) cached(built, layer, () => layer.rows(placeOf));
  const byStages = new Map<number, number[]>();
  for (let at = 0; at < entries.length; at++) cached(byStages, (entries[at] as Entry<G>).stages, () => []).push(at);
  let [later, outOf]: [Prospect[], ByLane] = [[], inEach(lanes, 1n)];
  const all = new Array<Prospects["all"][number]>(entries.length).fill({ outOf });
  for (const [behind, { layer, rows }] of visits.toReversed().entries()) {
    const [placed, now] = [built.get(layer) as Placed[], new Array<Prospect>(places.size)];
    for (let index = 0; index < rows; index++) {
      const { place, row } = placed[index] as Placed;
      now[place] = row(later, outOf);
    }
    [later, outOf] = [now, product(outOf, layer.outOf)];
    for (const at of byStages.get(behind + 1) ?? [])
      all[at] = { outOf, prospect: now[placeOf((entries[at] as Entry<G>).node)] };
  }
  const layers = [...built.keys()];
  const base = outOf.map((_, lane) => layers.reduce((common, layer) => lcm(common, layer.outOf[lane] as bigint), 1n));
  return { base, all };
}

/** Arithmetic that has been paid for, and is yet to be done. */
export interface Route {
  readonly units: number;
  /** The mean score of each measure from each entry. */
  follow(): Prospects;
}

/** Finds every way through a plan from some entries. */
export function routeOf<G extends Game>(
  graph: Graph<G>,
  entries: readonly Entry<G>[],
  plan: readonly Stage<G>[],
): Route {
  const visits = visitsOf(graph, new Set(entries.map(({ node }) => node)), plan);
  const units = unitsOf(visits);
  graph.states.budget.spendOnSums(units);
  return { units, follow: () => workBack(visits, entries, graph.lanes) };
}
