// Discounted CFR as plainly as it can be written: a node for every history, a vector of every hand, and new arrays
// everywhere. It is the oracle of the solver's tests, and the baseline of its benchmark.

const zeros = (count) => Array(count).fill(0);

function treeOf(game, spot, gained = 0) {
  const turn = game.turnAt(spot);
  if (turn.kind === "end") return { ...turn, gained };
  const branches = turn.branches
    .filter(({ next }) => turn.kind === "chance" || game.handsAt(next, turn.player).length > 0)
    .map(({ odds, next, gain = 0 }) => ({
      odds,
      node: treeOf(game, next, gained + gain),
      able: turn.kind === "choice" ? game.handsAt(next, turn.player) : [],
      regrets: turn.kind === "choice" ? new Float64Array(game.hands[turn.player]) : null,
      sums: turn.kind === "choice" ? new Float64Array(game.hands[turn.player]) : null,
    }));
  return { kind: turn.kind, player: turn.player, branches };
}

/** For each move, how often each hand makes it: in proportion to what is positive under `key`. */
function strategyOf({ branches }, key, hands) {
  const [totals, moves] = [zeros(hands), zeros(hands)];
  for (const branch of branches) {
    for (const hand of branch.able) {
      totals[hand] += Math.max(0, branch[key][hand]);
      moves[hand] += 1;
    }
  }
  return branches.map((branch) => {
    const shares = zeros(hands);
    for (const hand of branch.able)
      shares[hand] = totals[hand] > 0 ? Math.max(0, branch[key][hand]) / totals[hand] : 1 / moves[hand];
    return shares;
  });
}

function payoffs(game, { payoff, gained = 0 }, player, reach) {
  const values = zeros(game.hands[player]);
  for (let theirs = 0; theirs < reach.length; theirs++) {
    const share = (player === 0 ? 1 : -1) * reach[theirs];
    for (let own = 0; share !== 0 && own < values.length; own++) {
      const first = player === 0 ? own : theirs;
      const second = player === 0 ? theirs : own;
      values[own] += share * game.weight(first, second) * (gained + payoff(first, second));
    }
  }
  return values;
}

/** What each hand of a player is worth. `round` is a number to learn, "best" to respond, or "average". */
function walk(game, node, player, reach, round) {
  if (node.kind === "end") return payoffs(game, node, player, reach);
  const sum = (vectors) => vectors.reduce((sofar, one) => sofar.map((value, hand) => value + one[hand]));
  const below = (branch, reached = reach) => walk(game, branch.node, player, reached, round);
  if (node.kind === "chance") return sum(node.branches.map((one) => below(one).map((value) => value * one.odds)));

  const learns = typeof round === "number";
  const strategy = strategyOf(node, learns ? "regrets" : "sums", game.hands[node.player]);
  if (node.player !== player) {
    return sum(
      node.branches.map((branch, move) => {
        const reached = reach.map((share, hand) => share * strategy[move][hand]);
        if (learns) for (const hand of branch.able) branch.sums[hand] += round ** 2 * reached[hand];
        return below(branch, reached);
      }),
    );
  }
  const moves = node.branches.map((branch) => below(branch));
  if (round === "best") {
    const best = (hand) => node.branches.flatMap(({ able }, move) => (able.includes(hand) ? [moves[move][hand]] : []));
    return moves[0].map((_, hand) => (best(hand).length > 0 ? Math.max(...best(hand)) : 0));
  }
  const values = sum(moves.map((one, move) => one.map((value, hand) => value * strategy[move][hand])));
  for (const [move, { able, regrets }] of learns ? node.branches.entries() : []) {
    for (const hand of able) {
      const regret = regrets[hand] + moves[move][hand] - values[hand];
      regrets[hand] = regret * (regret > 0 ? round ** 1.5 / (round ** 1.5 + 1) : 0.5);
    }
  }
  return values;
}

function meanOf(game, tree, player, round) {
  const everyHand = (one) => zeros(game.hands[one]).fill(1);
  const sum = (values) => values.reduce((sofar, value) => sofar + value);
  const total = sum(payoffs(game, { payoff: () => 1 }, 0, everyHand(1)));
  return sum(walk(game, tree, player, everyHand(1 - player), round)) / total;
}

function standingOf(game, tree) {
  return {
    value: meanOf(game, tree, 0, "average"),
    exploitability: meanOf(game, tree, 0, "best") + meanOf(game, tree, 1, "best"),
  };
}

export function solvePlainly(game, root, target) {
  const tree = treeOf(game, root);
  for (let iterations = 1; ; iterations++) {
    for (const player of [0, 1]) meanOf(game, tree, player, iterations);
    const standing = iterations % 10 === 0 && standingOf(game, tree);
    if (standing && standing.exploitability <= target) return { ...standing, iterations };
  }
}

/** The value and the exploitability of another solver's average strategy. */
export function judge(game, solver) {
  const tree = treeOf(game, solver.root.node.spot);
  const copy = (node, place) => {
    for (const [move, branch] of (node.branches ?? []).entries()) {
      const edge = place.node.edges[move];
      const shares = node.kind === "choice" ? solver.shares(place, edge) : [];
      for (const [at, share] of shares.entries()) branch.sums[place.node.hands[node.player][at]] = share;
      copy(branch.node, solver.after(place, edge));
    }
  };
  copy(tree, solver.root);
  return standingOf(game, tree);
}
