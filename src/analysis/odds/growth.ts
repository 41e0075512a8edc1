import type { Stage } from "../../engine/contract/question.ts";
import type { Game } from "../../engine/contract/rule-set.ts";
import type { Graph, Node } from "./graph.ts";
import type { Layer } from "./layer.ts";

/** How a plan is likely to go on finding new nodes. */
export interface Growth {
  /** As a share of the nodes that it has found so far. */
  readonly perVisit: number;
  /** For how many more visits. */
  readonly visits: number;
  /** What it will cost to find them. */
  readonly units: number;
}

export const NO_GROWTH: Growth = { perVisit: 0, visits: 0, units: 0 };

const NODES_TRIED = 8;

/**
 * A *countdown* is a run of steps that each find just one new node, as they do while a pouch of reagents lasts. Some of the
 * fresh nodes are followed through the stages that are left, and all are taken to count down as long as the shortest does.
 */
export function growthOf<G extends Game>(
  graph: Graph<G>,
  fresh: readonly Node<G>[],
  stages: readonly Stage<G>[],
  layers: ReadonlyMap<Stage<G>, Layer<G>>,
): Growth {
  const { budget } = graph.states;
  // Shared, so that a countdown ends where it joins another.
  const passed = new Set(fresh);
  const countDown = (start: Node<G>) => {
    const before = budget.spent;
    let [node, visits] = [start, 0];
    for (const [at, stage] of stages.entries()) {
      const [layer, passage] = [layers.get(stage), graph.through(stage, false)(node)];
      if (!passage) continue;
      const found = [...passage.next.keys()].filter((one) => !passed.has(one) && !layer?.passages.has(one));
      if (found.length !== 1) break;
      [node, visits] = [found[0] as Node<G>, at];
      passed.add(node);
    }
    return { visits, units: budget.spent - before };
  };
  // Others at each look, since steps that have been taken cost no more.
  const gap = Math.ceil(fresh.length / NODES_TRIED);
  const tried = fresh.filter((_, place) => place % gap === stages.length % gap).map(countDown);
  const nodes = [...layers.values()].reduce((sum, { passages }) => sum + passages.size, 0);
  return {
    perVisit: fresh.length / nodes,
    visits: Math.min(...tried.map(({ visits }) => visits)),
    units: fresh.length * Math.min(...tried.map(({ units }) => units)),
  };
}
