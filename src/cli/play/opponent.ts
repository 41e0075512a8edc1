import { Tinypool } from "tinypool";
import {
  type Hint,
  type Opponent,
  type Review,
  STRENGTH_NAMES,
  STRENGTHS,
  type Strength,
} from "../../engine/contract/opponent.ts";
import type { Game } from "../../engine/contract/rule-set.ts";
import { lookUp, orThrow } from "../../engine/data/refusal.ts";
import { isComputersRoll } from "../../opponent/dice.ts";
import { type ComputerSeat, takeTurns } from "../../opponent/driver.ts";
import { Thinker } from "../../opponent/thinker.ts";
import { BUILT } from "../built.ts";
import { orFail } from "../failure.ts";
import { paint, plain } from "../terminal.ts";
import { type Choice, choose, show } from "./prompts.ts";
import type { Session } from "./session.ts";
import type { Action } from "./tools.ts";

export interface OpponentFlags {
  readonly opponent?: Strength;
  readonly side?: string;
  readonly seed?: string;
}

function worth({ value }: Hint): string {
  return value.toFixed(2);
}

function verdictLines(review: Review, opponent: Opponent): string[] {
  if (!review.costliest) {
    const { title, reason } = opponent.clearance(review);
    return [paint("bold", `${title}.`), reason];
  }
  const { number, task, played, best, cost } = review.costliest;
  return [
    paint("bold", `Step ${number} cost most: ${cost.toFixed(2)}.`),
    plain(`It was for you to ${task}.`),
    plain(`You played: ${played.label} (${worth(played)})`),
    plain(`The best was: ${best.label} (${worth(best)})`),
  ];
}

/** What `play` offers for a rule set that has an opponent: the computer's moves, hints and a review. */
export class Opposition {
  readonly #session: Session;
  readonly #opponent: Opponent;
  readonly #pool: Tinypool;
  readonly #thinker: Thinker;
  #strength: Strength = "solver";

  constructor(session: Session, opponent: Opponent, { opponent: strength, side, seed }: OpponentFlags) {
    this.#session = session;
    this.#opponent = opponent;
    if (strength) {
      const sides = session.table.rules.players(session.table.state).map((name) => ({ name }));
      const own = orFail(lookUp(sides, side ?? sides[0]?.name ?? "", "side"), ({ message }) => `--side: ${message}`);
      this.#oppose(own.name, strength);
    }
    const filename = new URL("cli/opponent-tasks.js", BUILT).href;
    this.#pool = new Tinypool({ filename, minThreads: 0, maxThreads: 1, idleTimeout: 600_000 });
    this.#thinker = new Thinker(async (name, job) => this.#pool.run(await job(), { name }), seed);
  }

  /** The flags that bring the same opponent back. */
  get flags(): string[] {
    const { computer, holder } = this.#session;
    return computer === null || holder === null ? [] : ["--opponent", this.#strength, "--side", holder];
  }

  async letComputerMove(): Promise<void> {
    orFail(await takeTurns(this.#thinker, () => this.#seat()));
  }

  actions(): Choice<Action>[] {
    const { table, holder, computer } = this.#session;
    if (holder === null || table.unfinished) return [];
    const actions: Choice<Action>[] = [{ label: "Hint…", value: () => this.#hint(holder) }];
    if (this.#opponent.lastPhaseOf(table, holder))
      actions.push({ label: "Review the last phase", value: () => this.#review(holder) });
    if (computer === null)
      actions.push({ label: "Let the computer play the other side…", value: () => this.#offer(holder) });
    return actions;
  }

  close(): Promise<void> {
    return this.#pool.destroy();
  }

  #seat(): ComputerSeat | null {
    const session = this.#session;
    const { table, computer: side } = session;
    if (side === null) return null;
    return {
      table,
      side,
      strength: this.#strength,
      pause: async () => session.tellNews(),
      give: (command) => this.#give(command),
    };
  }

  async #give(command: Game["command"]): Promise<void> {
    const session = this.#session;
    const { table, real, computer } = session;
    if (!real.dice || isComputersRoll(table, command, computer)) return session.settle(orThrow(table.play(command)));
    orThrow(table.copy().play(command, { rest: "ask" }));
    show([plain(`${table.rules.label(command).join(": ")}. The die is yours.`)]);
    // Going back from the question must not have it choose again.
    for (const { length } = table; table.length === length; ) await session.give(command);
  }

  #oppose(side: string, strength: Strength): void {
    this.#strength = strength;
    this.#session.playAlone(side);
  }

  async #offer(side: string): Promise<void> {
    const choices = STRENGTHS.toReversed().map((value) => ({ label: STRENGTH_NAMES[value], value }));
    const strength = await choose("How should it play?", choices);
    if (strength) this.#oppose(side, strength);
  }

  async #review(side: string): Promise<void> {
    const review = orThrow(await this.#thinker.review(this.#session.table, side));
    if (!review) return;
    const unjudged = this.#opponent.unjudgedInWords(review);
    show([
      ...verdictLines(review, this.#opponent),
      ...[unjudged, review.caveat].flatMap((line) => (line ? plain(line) : [])),
    ]);
  }

  async #hint(side: string): Promise<void> {
    const { basis, moves, caveat } = orThrow(await this.#thinker.hints(this.#session.table, side));
    if (caveat) show([plain(caveat)]);
    const command = await choose(
      `${this.#opponent.bases[basis]} What each move gains from here, and how often to make it:`,
      [
        ...moves.map((hint) => ({
          label: hint.label,
          detail: `${worth(hint).padStart(5)}  ${`${Math.round(hint.frequency * 100)}%`.padStart(4)}`,
          value: hint.command,
        })),
        { label: "Back", value: undefined },
      ],
    );
    if (command) await this.#session.give(command);
  }
}
