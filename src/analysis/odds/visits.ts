import type { Stage } from "../../engine/contract/question.ts";
import type { Game } from "../../engine/contract/rule-set.ts";
import { cached } from "../cached.ts";
import { BITS_PER_UNIT } from "./flow.ts";
import type { Graph, Node } from "./graph.ts";
import { Layer } from "./layer.ts";

/** A stage in its place in a plan. Only the rows that its layer had by then are of use there. */
export interface Visit<G extends Game> {
  readonly layer: Layer<G>;
  readonly rows: number;
  readonly sums: number;
}

type Layers<G extends Game> = ReadonlyMap<Stage<G>, Layer<G>>;

/** While a plan is finding new nodes, the cost of the rest is reckoned after so many visits, or so much work. */
const BETWEEN_LOOKS = { visits: 32, units: 500_000 };
/** Finding new nodes takes over half a second at this price. */
const LONG_COUNTDOWN = 3_000_000;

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

/** A run of steps that each find just one new node, as they do while a pouch of reagents lasts. */
interface Countdown {
  readonly visits: number;
  readonly units: number;
}

function countdownOf<G extends Game>(
  graph: Graph<G>,
  start: Node<G>,
  stages: readonly Stage<G>[],
  layers: Layers<G>,
): Countdown {
  const [before, passed] = [graph.states.budget.spent, new Set([start])];
  let [node, visits] = [start, 0];
  for (const [at, stage] of stages.entries()) {
    const passage = graph.through(stage, false)(node);
    if (!passage) continue;
    const found = [...passage.next.keys()].filter((one) => !passed.has(one) && !layers.get(stage)?.passages.has(one));
    if (found.length !== 1) break;
    [node, visits] = [found[0] as Node<G>, at];
    passed.add(node);
  }
  return { visits, units: graph.states.budget.spent - before };
}

/** The shorter of two of their countdowns. It is another two each time, since steps that have been taken cost no more. */
function countdownAmong<G extends Game>(
  graph: Graph<G>,
  fresh: readonly Node<G>[],
  stages: readonly Stage<G>[],
  layers: Layers<G>,
): Countdown {
  const place = stages.length % fresh.length;
  const tried = [place, -1 - place].map((at) => countdownOf(graph, fresh.at(at) as Node<G>, stages, layers));
  return {
    visits: Math.min(...tried.map(({ visits }) => visits)),
    units: Math.min(...tried.map(({ units }) => units)),
  };
}

/** Refuses a plan by about the least that it will cost. Layers only grow, and the fresh nodes will all count down. */
function lookAhead<G extends Game>(
  graph: Graph<G>,
  visits: readonly Visit<G>[],
  fresh: readonly Node<G>[],
  plan: readonly Stage<G>[],
  layers: Layers<G>,
): void {
  const { budget } = graph.states;
  const countdown = countdownAmong(graph, fresh, plan.slice(visits.length - 1, -1), layers);
  const share = fresh.length / [...layers.values()].reduce((sum, { passages }) => sum + passages.size, 0);
  const toCome = plan.slice(visits.length).flatMap((stage) => layers.get(stage) ?? []);
  const grown = toCome.map((layer, ahead) => visitOf(layer, share * Math.min(ahead, countdown.visits)));
  const toFind = fresh.length * countdown.units;
  budget.foresee(toFind + unitsOf([...visits, ...grown]));
  // The estimate may be a fifth too low, and by the time that showed, it would be late for a refusal.
  if (toFind >= LONG_COUNTDOWN) budget.stretch();
}

/** Finds every node that each stage of a plan can meet. */
export function visitsOf<G extends Game>(
  graph: Graph<G>,
  starts: ReadonlySet<Node<G>>,
  plan: readonly Stage<G>[],
): Visit<G>[] {
  const { budget } = graph.states;
  const layers = new Map<Stage<G>, Layer<G>>();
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
    lookAhead(graph, visits, fresh, plan, layers);
    lastLook = { index, spent: budget.spent };
  }
  return visits;
}
