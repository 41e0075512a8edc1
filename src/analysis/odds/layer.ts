import type { Stage } from "../../engine/contract/question.ts";
import type { Game } from "../../engine/contract/rule-set.ts";
import { isRefusal, type Refusal } from "../../engine/data/refusal.ts";
import { cached } from "../cached.ts";
import { lcm } from "../fraction.ts";
import { mapWithin } from "../sampling.ts";
import type { Flow } from "./flow.ts";
import type { Graph, Node, Passage, Through } from "./graph.ts";

/** What each measure scores from a node to the end of a plan, as numerators. */
export type Prospect = readonly bigint[] | Refusal;

/** A row of a layer: the prospect from one node, given those after the stage. They are kept by the nodes' places. */
type Row = (later: readonly Prospect[], laterOutOf: bigint) => Prospect;

export interface Placed {
  readonly place: number;
  readonly row: Row;
}

const UNITS_PER_NODE = 10;

function rowOf(scores: readonly bigint[], targets: readonly number[], ways: readonly bigint[]): Row {
  if (targets.length === 1 && ways[0] === 1n && scores.every((score) => score === 0n))
    return (later) => later[targets[0] as number] ?? scores;
  return (later, laterOutOf) => {
    const sums = scores.slice();
    if (later.length === 0) return sums;
    for (let at = 0; at < sums.length; at++) if (sums[at] !== 0n) sums[at] = (sums[at] as bigint) * laterOutOf;
    for (let edge = 0; edge < targets.length; edge++) {
      const onward = later[targets[edge] as number] as Prospect;
      if (!Array.isArray(onward)) return onward;
      for (let at = 0; at < sums.length; at++)
        if (onward[at] !== 0n) sums[at] = (sums[at] as bigint) + (ways[edge] as bigint) * (onward[at] as bigint);
    }
    return sums;
  };
}

/** One stage as arithmetic, over one denominator. It gains a row for each new node that meets it, however often it comes round. */
export class Layer<G extends Game> {
  /** Every node that it has led to. */
  readonly targets = new Set<Node<G>>();
  readonly passages = new Map<Node<G>, Passage<G>>();
  outOf = 1n;
  /** How many products its rows take, all told. */
  sums = 0;
  readonly #graph: Graph<G>;
  readonly #repeats: boolean;
  readonly #through: Through<G>;
  /** How many of the targets of each earlier layer it has met. */
  readonly #met = new Map<ReadonlySet<Node<G>>, number>();

  constructor(graph: Graph<G>, stage: Stage<G>, isLast: boolean) {
    this.#graph = graph;
    this.#repeats = stage.repeats;
    this.#through = graph.through(stage, isLast);
  }

  meet(nodes: ReadonlySet<Node<G>>): void {
    if (this.#met.get(nodes) === nodes.size) return;
    this.#met.set(nodes, nodes.size);
    const { budget } = this.#graph.states;
    const fresh = [...nodes].filter((node) => !this.passages.has(node));
    budget.spend(fresh.length * UNITS_PER_NODE);
    // A state's first node pays for the step that all of them take, so they are judged as one piece of work.
    const byState = new Map<G["state"], Node<G>[]>();
    for (const node of fresh) cached(byState, node.state, () => []).push(node);
    const pieces = [...byState.values()];
    const through = (piece: Node<G>[]) => piece.map((node) => ({ node, passage: this.#through(node) }));
    // The nodes of a stage that repeats lead to each other, so the first few cost far more than the rest.
    const met = this.#repeats ? pieces.map(through) : mapWithin(budget, pieces, through);
    for (const piece of met) for (const { node, passage } of piece) this.#add(node, passage);
  }

  #add(node: Node<G>, passage: Passage<G>): void {
    const perEdge = this.#graph.measures.length;
    this.passages.set(node, passage);
    this.sums += perEdge;
    if (passage === null) this.targets.add(node);
    else if (!isRefusal(passage)) {
      for (const target of passage.next.keys()) this.targets.add(target);
      this.outOf = lcm(this.outOf, passage.outOf);
      this.sums += perEdge * passage.next.size;
    }
  }

  rows(placeOf: (node: Node<G>) => number): Placed[] {
    const nothing = this.#graph.measures.map(() => 0n);
    const scaled = ({ outOf, scores, next }: Flow<Node<G>>) => {
      const scale = this.outOf / outOf;
      const all = (figures: readonly bigint[]) => (scale === 1n ? figures : figures.map((figure) => figure * scale));
      return rowOf(all(scores), [...next.keys()].map(placeOf), all([...next.values()]));
    };
    return [...this.passages].map(([node, passage]) => {
      const place = placeOf(node);
      if (passage === null) return { place, row: rowOf(nothing, [place], [this.outOf]) };
      return { place, row: isRefusal(passage) ? () => passage : scaled(passage) };
    });
  }
}
