import { describe, expect, test, vi } from "vitest";
import { Budget, unlessHalted } from "../../src/analysis/budget.ts";
import { doPieces, mapSampled, mapWithin } from "../../src/analysis/sampling.ts";
import { span } from "../../src/kit/index.ts";

const USUAL = new Budget().units;
const PIECES = span(0, 999);

/** Maps over pieces that cost so many times the usual budget, all told. */
function spending(times, weightOf, budget = new Budget()) {
  const unit = (times * USUAL) / PIECES.reduce((sum, piece) => sum + weightOf(piece), 0);
  let done = 0;
  const work = (piece) => {
    budget.spend(unit * weightOf(piece));
    done += unit * weightOf(piece);
    return piece;
  };
  return { result: unlessHalted(() => mapWithin(budget, PIECES, work)), share: done / USUAL };
}

describe.each([
  ["alike", () => 1],
  ["ever dearer", (piece) => piece],
  ["dear in a pattern", (piece) => 1 + (piece % 10)],
])("pieces that are %s", (_, weightOf) => {
  test.each([0.5, 1])("are all done, in order, at %s times the budget", (times) => {
    expect(spending(times, weightOf).result).toEqual(PIECES);
  });

  test.each([1.1, 1.2, 1.3, 1.5, 2, 3, 10])("are all done or refused early, at %s times the budget", (times) => {
    const { result, share } = spending(times, weightOf);
    if (result.code) expect(share).toBeLessThan(0.25);
    else expect(result).toEqual(PIECES);
    if (times >= 2) expect(result.code).toBe("too-much-work");
  });
});

/** Maps over a few pieces, each of which costs so many times the usual budget. The last is taken first. */
function spendingEach(shares) {
  const [budget, done] = [new Budget(), []];
  const work = (share) => {
    budget.spend(share * USUAL);
    done.push(share);
  };
  return { code: unlessHalted(() => mapWithin(budget, shares, work)).code, done: done.length };
}

test.each([
  ["are refused after two, if they are far too many", Array(30).fill(0.1), { code: "too-much-work", done: 2 }],
  ["are refused after three, if they are thousands", Array(5000).fill(0.01), { code: "too-much-work", done: 3 }],
  ["are finished, if they are a few too many", Array(20).fill(0.1), { done: 20 }],
  ["are not judged by the first alone", [...Array(500).fill(0.001), 0.4], { done: 501 }],
  [
    "get no more time, if the first may have its like",
    [...Array(3).fill(0.3), 0.9],
    { code: "too-much-work", done: 1 },
  ],
])("dear pieces %s", (_, shares, expected) => {
  expect(spendingEach(shares)).toEqual(expected);
});

test("two pieces that each count a large pool are not taken for the rule", () => {
  const budget = new Budget();
  const shares = [0.1, 0.1];
  const work = () => budget.spendOnPools((shares.pop() ?? 0.001) * USUAL);
  expect(mapWithin(budget, span(1, 100), work)).toHaveLength(100);
});

test("one dear piece among many cheap ones is never taken for the rule, wherever it lies", () => {
  const codes = span(0, 199).map((dear) => spendingEach(span(0, 199).map((at) => (at === dear ? 0.5 : 0.001))).code);
  expect(codes.filter(Boolean)).toEqual([]);
});

test("quick sums get no more time for looking cheap, once a dear piece has been seen", () => {
  const budget = new Budget();
  const stretch = vi.spyOn(budget, "stretch");
  const work = (piece) => budget.spendOnSums(piece % 21 === 12 ? USUAL / 4 : 1000);
  expect(unlessHalted(() => mapWithin(budget, span(1, 411), work)).code).toBe("too-much-work");
  expect(stretch).not.toHaveBeenCalled();
});

test("what is paid for ahead gets no more time, and is judged with the rest", () => {
  const doneOf = (pieces, each) => {
    const [budget, done] = [new Budget(), []];
    const work = (piece) => done.push(piece, budget.spendAhead(each * USUAL));
    return { code: unlessHalted(() => mapWithin(budget, span(1, pieces), work)).code, done: done.length / 2 };
  };
  expect(doneOf(4, 0.3)).toEqual({ code: "too-much-work", done: 3 });
  expect(doneOf(1000, 0.002).done).toBeLessThan(100);
});

test("work that fits with room to spare says so early, and work that is too large never does", () => {
  const sharesAt = (times) => {
    const shares = [];
    const budget = new Budget();
    const work = () => budget.spend((times * USUAL) / PIECES.length);
    unlessHalted(() => mapWithin(budget, PIECES, work, () => shares.push(budget.spent / USUAL)));
    return shares;
  };
  expect(sharesAt(0.5)[0]).toBeLessThan(0.05);
  expect(sharesAt(3)).toEqual([]);
});

test.each([
  [{}, false],
  [{ onFitting: () => {} }, true],
])("work that fits may run over only once it has waited for someone: %#", (watching, mayRunOver) => {
  const budget = new Budget(USUAL, watching);
  budget.reportFitting();
  unlessHalted(() => budget.spend(2 * USUAL));
  expect(budget.exhausted).toBe(!mayRunOver);
});

test("pieces that grow cheaper as caches fill are not judged by the first few", () => {
  const [budget, pieces] = [new Budget(), span(1, 16_000)];
  let done = 0;
  expect(mapWithin(budget, pieces, () => budget.spend(1000 + 120_000 / ++done))).toHaveLength(pieces.length);
});

test("a list may be longer than a call can take", () => {
  const [budget, pieces] = [new Budget(), span(1, 300_000)];
  expect(mapWithin(budget, pieces, () => budget.spend(1))).toHaveLength(pieces.length);
});

test("a budget that the caller sets is never passed", () => {
  const { result, share } = spending(0.55, () => 1, new Budget(USUAL / 2));
  expect(result.code).toBe("too-much-work");
  expect(share).toBeLessThanOrEqual(0.5);
});

test.each([5, 500])("of %i pieces, a last that is too large is refused before any other is done", (length) => {
  const [budget, done] = [new Budget(), []];
  const work = (piece) => {
    budget.spend(piece === length ? 2 * USUAL : 1);
    done.push(piece);
  };
  expect(unlessHalted(() => mapWithin(budget, span(1, length), work)).code).toBe("too-much-work");
  expect(done).toEqual([]);
});

test("a work that fits is not done before it is known that the next does too", () => {
  const budget = new Budget();
  let done = 0;
  const pieceOf = (times) => () => {
    budget.spend((times * USUAL) / PIECES.length);
    done += 1;
  };
  const workOf = (times) => ({ pieces: PIECES.map(() => pieceOf(times)) });
  expect(unlessHalted(() => doPieces(budget, [workOf(0.9), workOf(3)])).code).toBe("too-much-work");
  expect(done).toBeLessThan(PIECES.length / 10);
});

test("a work of one piece is tried early, though another has a thousand that fit", () => {
  const budget = new Budget();
  const small = vi.fn(() => budget.spend(USUAL / PIECES.length));
  const works = [{ pieces: [() => budget.spend(4 * USUAL)] }, { pieces: PIECES.map(() => () => small()) }];
  expect(unlessHalted(() => doPieces(budget, works)).code).toBe("too-much-work");
  expect(small.mock.calls.length).toBeLessThan(PIECES.length / 10);
});

test("each piece of several works is done once", () => {
  const budget = new Budget();
  const workOf = (count) => ({ pieces: span(1, count).map(() => vi.fn(() => budget.spend(USUAL / 100))) });
  const works = [workOf(3), workOf(0), workOf(50)];
  doPieces(budget, works);
  for (const piece of works.flatMap(({ pieces }) => pieces)) expect(piece).toHaveBeenCalledOnce();
});

test("a part of a larger work wins no more time for the whole, however well it fits", () => {
  const onFitting = vi.fn();
  const budget = new Budget(USUAL, { onFitting });
  const part = () => mapSampled(budget, [0, 0.8], (share) => budget.spend(share * USUAL));
  expect(unlessHalted(() => mapWithin(budget, [1, 2], part)).code).toBe("too-much-work");
  expect(onFitting).not.toHaveBeenCalled();
});
