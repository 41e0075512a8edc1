import type { Stage } from "../../engine/contract/question.ts";
import type { Game } from "../../engine/contract/rule-set.ts";
import { cached } from "../cached.ts";
import { BITS_PER_UNIT } from "./flow.ts";
import type { Graph, Node } from "./graph.ts";
import { type Growth, growthOf, NO_GROWTH } from "./growth.ts";
import { Layer } from "./layer.ts";

/** A stage in its place in a plan. Only the rows that its layer had by then are of use there. */
export interface Visit<G extends Game> {
  readonly layer: Layer<G>;
  readonly rows: number;
  readonly sums: number;
}

/** While a plan is finding new nodes, the cost of the rest is reckoned after so many visits, or so much work. */
const BETWEEN_LOOKS = { visits: 32, units: 500_000 };
/** Growth is only an estimate, and could refuse work that fits. A walk that ends within this is quick enough without it. */
const LONG_WALK = 2_000_000;
/** By now it is late for a refusal, so a countdown that still looks as if it will fit may run over the usual budget. */
const LATE_WALK = 5_000_000;

function visitOf<G extends Game>(layer: Layer<G>, growth = 0): Visit<G> {
  return { layer, rows: layer.passages.size, sums: layer.sums * (1 + growth) };
}

/** The cost of the arithmetic, whose numbers grow with each visit from the end. */
export function unitsOf<G extends Game>(visits: readonly Visit<G>[]): number {
  const known = new Map<Layer<G>, number>();
  let bits = 0;
  return visits.reduceRight((units, { layer, sums }) => {
    const size = Math.max(1, Math.ceil(bits / BITS_PER_UNIT));
    bits += cached(known, layer, () => layer.bits);
    return units + sums * size;
  }, 0);
}

/** Layers only grow, so the visits to come will cost no less than they would now. */
function unitsToFinish<G extends Game>(
  visits: readonly Visit<G>[],
  toCome: readonly Layer<G>[],
  growth: Growth,
): number {
  const grown = toCome.map((layer, ahead) => visitOf(layer, growth.perVisit * Math.min(ahead, growth.visits)));
  return growth.units + unitsOf([...visits, ...grown]);
}

/** Finds every node that each stage of a plan can meet. */
export function visitsOf<G extends Game>(
  graph: Graph<G>,
  starts: ReadonlySet<Node<G>>,
  plan: readonly Stage<G>[],
): Visit<G>[] {
  const { budget } = graph.states;
  const [layers, before] = [new Map<Stage<G>, Layer<G>>(), budget.spent];
  const visits: Visit<G>[] = [];
  let [reached, lastLook] = [starts, { index: 0, spent: budget.spent }];
  for (const [index, stage] of plan.entries()) {
    const isAgain = layers.has(stage);
    const layer = cached(layers, stage, () => new Layer(graph, stage, index === plan.length - 1));
    const fresh = layer.meet(reached);
    reached = layer.targets;
    visits.push(visitOf(layer));
    const isDue =
      index - lastLook.index >= BETWEEN_LOOKS.visits || budget.spent - lastLook.spent >= BETWEEN_LOOKS.units;
    if (!isAgain || !isDue || fresh.length === 0) continue;
    const walked = budget.spent - before;
    const growth = walked < LONG_WALK ? NO_GROWTH : growthOf(graph, fresh, plan.slice(index, -1), layers);
    const toCome = plan.slice(index + 1).flatMap((later) => layers.get(later) ?? []);
    budget.foresee(unitsToFinish(visits, toCome, growth));
    if (walked >= LATE_WALK && growth.visits > 0) budget.stretch();
    lastLook = { index, spent: budget.spent };
  }
  return visits;
}
