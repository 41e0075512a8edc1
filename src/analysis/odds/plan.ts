import type { Stage } from "../../engine/contract/question.ts";
import type { Game } from "../../engine/contract/rule-set.ts";
import { cached } from "../cached.ts";
import { lcm } from "../fraction.ts";
import { BITS_PER_UNIT } from "./flow.ts";
import type { Graph, Node } from "./graph.ts";
import { type ByLane, inEach, product } from "./lanes.ts";
import { Layer, type Placed, type Prospect } from "./layer.ts";

/** A stage in its place in a plan. Only the rows that its layer had by then are of use there. */
interface Visit<G extends Game> {
  readonly layer: Layer<G>;
  readonly rows: number;
  readonly sums: number;
}

/** While a plan is finding new nodes, the cost of the rest is reckoned this often. */
const VISITS_BETWEEN_LOOKS = 32;

function visitOf<G extends Game>(layer: Layer<G>): Visit<G> {
  return { layer, rows: layer.passages.size, sums: layer.sums };
}

/** The cost of the arithmetic, whose numbers grow with each visit from the end. */
function unitsOf<G extends Game>(visits: readonly Visit<G>[]): number {
  const known = new Map<Layer<G>, number>();
  let bits = 0;
  return visits.reduceRight((units, { layer, sums }) => {
    const size = Math.max(1, Math.ceil(bits / BITS_PER_UNIT));
    bits += cached(known, layer, () => layer.bits);
    return units + sums * size;
  }, 0);
}

function visitsOf<G extends Game>(graph: Graph<G>, starts: readonly Node<G>[], plan: readonly Stage<G>[]): Visit<G>[] {
  const layers = new Map<Stage<G>, Layer<G>>();
  const visits: Visit<G>[] = [];
  let lastLook = { index: 0, sums: 0 };
  let reached: ReadonlySet<Node<G>> = new Set(starts);
  for (const [index, stage] of plan.entries()) {
    const layer = cached(layers, stage, () => new Layer(graph, stage, index === plan.length - 1));
    layer.meet(reached);
    reached = layer.targets;
    visits.push(visitOf(layer));
    if (index >= lastLook.index + VISITS_BETWEEN_LOOKS && layer.sums > lastLook.sums) {
      lastLook = { index, sums: layer.sums };
      // Layers only grow, so the visits to come will cost no less than they would now.
      const toCome = plan.slice(index + 1).flatMap((later) => layers.get(later) ?? []);
      graph.states.budget.foresee(unitsOf([...visits, ...toCome.map(visitOf)]));
    }
  }
  return visits;
}

interface Prospects {
  readonly outOf: ByLane;
  /** It has every prime factor of `outOf`. */
  readonly base: ByLane;
  /** For each start, unless the plan is empty. */
  readonly prospects: readonly (Prospect | undefined)[];
}

/** Working back from the end lets the starts share all that they can. */
function workBack<G extends Game>(visits: readonly Visit<G>[], starts: readonly Node<G>[], lanes: number): Prospects {
  const places = new Map<Node<G>, number>();
  const placeOf = (node: Node<G>) => places.get(node) ?? places.set(node, places.size).size - 1;
  const built = new Map<Layer<G>, Placed[]>();
  for (const { layer } of visits) cached(built, layer, () => layer.rows(placeOf));
  let [later, outOf]: [Prospect[], ByLane] = [[], inEach(lanes, 1n)];
  for (const { layer, rows } of visits.toReversed()) {
    const [all, now] = [built.get(layer) as Placed[], new Array<Prospect>(places.size)];
    for (let index = 0; index < rows; index++) {
      const { place, row } = all[index] as Placed;
      now[place] = row(later, outOf);
    }
    [later, outOf] = [now, product(outOf, layer.outOf)];
  }
  const layers = [...built.keys()];
  const base = outOf.map((_, lane) => layers.reduce((common, layer) => lcm(common, layer.outOf[lane] as bigint), 1n));
  return { outOf, base, prospects: starts.map((start) => later[placeOf(start)]) };
}

/** Arithmetic that has been paid for, and is yet to be done. */
export interface Route {
  readonly units: number;
  /** The mean score of each measure from each start. */
  follow(): Prospects;
}

/** Finds every way through a plan from some nodes. */
export function routeOf<G extends Game>(graph: Graph<G>, starts: readonly Node<G>[], plan: readonly Stage<G>[]): Route {
  const visits = visitsOf(graph, starts, plan);
  const units = unitsOf(visits);
  graph.states.budget.spendOnSums(units);
  return { units, follow: () => workBack(visits, starts, graph.lanes) };
}
