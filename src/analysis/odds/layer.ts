import type { Stage } from "../../engine/contract/question.ts";
import type { Game } from "../../engine/contract/rule-set.ts";
import { cached } from "../cached.ts";
import { lcm, log2 } from "../fraction.ts";
import { mapSampled } from "../sampling.ts";
import type { Graph, Node, Passage, Through } from "./graph.ts";
import { type ByLane, inEach, NO_REFUSALS, product, type Refusals } from "./lanes.ts";

/** What is to come from a node, to the end of a plan. */
export interface Prospect {
  /** Numerators: the first measure's in each lane, then the second's, and so on. */
  readonly scores: readonly bigint[];
  readonly refusals: Refusals;
}

/** A row of a layer: the prospect from one node, given those after the stage. They are kept by the nodes' places. */
type Row = (later: readonly Prospect[], laterOutOf: ByLane) => Prospect;

export interface Placed {
  readonly place: number;
  readonly row: Row;
}

interface Edge {
  readonly place: number;
  readonly ways: ByLane;
}

const UNITS_PER_NODE = 10;

const isOne = (figures: ByLane) => figures.every((figure) => figure === 1n);

function addProducts(sums: bigint[], scores: readonly bigint[], times: ByLane): void {
  for (let at = 0; at < sums.length; at++) {
    const score = scores[at] as bigint;
    if (score !== 0n) (sums[at] as bigint) += score * (times[at % times.length] as bigint);
  }
}

function rowOf(own: Prospect, edges: readonly Edge[]): Row {
  return (later, laterOutOf) => {
    if (later.length === 0) return own;
    const scores = inEach(own.scores.length, 0n);
    let { refusals } = own;
    addProducts(scores, own.scores, laterOutOf);
    for (const { place, ways } of edges) {
      const onward = later[place] as Prospect;
      addProducts(scores, onward.scores, ways);
      if (onward.refusals.size > 0)
        refusals = new Map([...[...onward.refusals].filter(([lane]) => ways[lane]), ...refusals]);
    }
    return { scores, refusals };
  };
}

/** One stage as arithmetic, over one denominator. It gains a row for each new node that meets it, however often it comes round. */
export class Layer<G extends Game> {
  /** Every node that it has led to. */
  readonly targets = new Set<Node<G>>();
  readonly passages = new Map<Node<G>, Passage<G>>();
  outOf: ByLane;
  /** How many products its rows take, all told. */
  sums = 0;
  readonly #graph: Graph<G>;
  readonly #repeats: boolean;
  readonly #through: Through<G>;
  /** How many of the targets of each earlier layer it has met. */
  readonly #met = new Map<ReadonlySet<Node<G>>, number>();

  constructor(graph: Graph<G>, stage: Stage<G>, isLast: boolean) {
    this.outOf = inEach(graph.lanes, 1n);
    this.#graph = graph;
    this.#repeats = stage.repeats;
    this.#through = graph.through(stage, isLast);
  }

  /** How much longer it makes a number, on average over the lanes. */
  get bits(): number {
    return this.outOf.reduce((sum, outOf) => sum + log2(outOf), 0) / this.outOf.length;
  }

  /** Gives those of the nodes that are new to it. */
  meet(nodes: ReadonlySet<Node<G>>): Node<G>[] {
    if (this.#met.get(nodes) === nodes.size) return [];
    this.#met.set(nodes, nodes.size);
    const { budget } = this.#graph.states;
    const fresh = [...nodes].filter((node) => !this.passages.has(node));
    budget.spend(fresh.length * (UNITS_PER_NODE + this.#graph.lanes));
    // A state's first node pays for the step that all of them take, so they are judged as one piece of work.
    const byState = new Map<G["state"], Node<G>[]>();
    for (const node of fresh) cached(byState, node.state, () => []).push(node);
    const pieces = [...byState.values()];
    const through = (piece: Node<G>[]) => piece.map((node) => ({ node, passage: this.#through(node) }));
    // The nodes of a stage that repeats lead to each other, so the first few cost far more than the rest.
    const met = this.#repeats ? pieces.map(through) : mapSampled(budget, pieces, through);
    for (const piece of met) for (const { node, passage } of piece) this.#add(node, passage);
    return fresh;
  }

  #add(node: Node<G>, passage: Passage<G>): void {
    this.passages.set(node, passage);
    this.sums += this.#graph.measures.length * this.#graph.lanes * (1 + (passage?.next.size ?? 0));
    for (const target of passage?.next.keys() ?? [node]) this.targets.add(target);
    if (passage) this.outOf = this.outOf.map((outOf, lane) => lcm(outOf, passage.outOf[lane] as bigint));
  }

  rows(placeOf: (node: Node<G>) => number): Placed[] {
    const { measures, lanes } = this.#graph;
    const nothing = { scores: inEach(measures.length * lanes, 0n), refusals: NO_REFUSALS };
    const isCertain = isOne(this.outOf);
    return Array.from(this.passages, ([node, passage]) => {
      const place = placeOf(node);
      if (!passage) {
        const row: Row = isCertain ? (later) => later[place] ?? nothing : rowOf(nothing, [{ place, ways: this.outOf }]);
        return { place, row };
      }
      const { outOf, scores, next, refusals } = passage;
      const scale = this.outOf.map((common, lane) => common / (outOf[lane] as bigint));
      const scaled = isOne(scale) ? (ways: ByLane) => ways : (ways: ByLane) => product(ways, scale);
      const edges = Array.from(next, ([target, ways]) => ({ place: placeOf(target), ways: scaled(ways) }));
      return { place, row: rowOf({ scores: ([] as bigint[]).concat(...scores.map(scaled)), refusals }, edges) };
    });
  }
}
