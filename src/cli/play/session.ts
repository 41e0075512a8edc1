import type { Game } from "../../engine/contract/rule-set.ts";
import type { Seat } from "../../engine/contract/seat.ts";
import { isRefusal, type Refusal } from "../../engine/data/refusal.ts";
import type { Rolling, Wanted } from "../../engine/table/attempt.ts";
import { wantedName } from "../../engine/table/attempt.ts";
import type { PlayResult, Table } from "../../engine/table/table.ts";
import { isComputersRoll } from "../../opponent/dice.ts";
import type { Named } from "../../text/names.ts";
import { counted, joined, listed } from "../../text/words.ts";
import type { Saver } from "../saver.ts";
import { panelLines, storyLines } from "../story-lines.ts";
import { choose, show, type, warn } from "./prompts.ts";

const RECENT_ENTRIES = 8;
const CLEAR_SCREEN_AND_SCROLLBACK = "\x1b[H\x1b[2J\x1b[3J";

function helpWith(wanted: Wanted): string {
  if ("kinds" in wanted) return `with commas between, from ${listed(wanted.kinds)}`;
  if (wanted.results) return `the face, or ${listed([...new Set(wanted.results)], "or")}`;
  const { count, extra, lent = [] } = wanted;
  if (lent.length === 0) return `${counted(count, "face")}${extra ? ", the extra die last" : ""}`;
  const own = lent.reduce((left, some) => left - some.count, count);
  const parts = [own > 0 && `${own} of your own`, ...lent.map((some) => `${some.count} (${some.source})`)];
  return `${counted(count, "face")}, ${joined(parts, ", then ")}`;
}

/** A table in a terminal: who is looking at it, what they have seen, and how they roll. */
export class Session {
  readonly table: Table;
  readonly real: { dice: boolean; cards: boolean };
  /** What has been read from files, and can be given out. */
  readonly imported: Record<"spells" | "casters" | "schools", readonly Named[]> = {
    spells: [],
    casters: [],
    schools: [],
  };
  readonly #saver: Saver;
  #holder: string | null = null;
  #isAlone = false;
  #told: number;
  #panelsShown = new Set<string>();

  constructor(table: Table, saver: Saver, real: { dice: boolean; cards: boolean }) {
    this.table = table;
    this.real = real;
    this.#saver = saver;
    this.#told = Math.max(0, table.length - RECENT_ENTRIES);
  }

  /** Where there are secrets, the terminal shows only what its holder may see. */
  get seat(): Seat {
    if (!this.table.rules.secretive) return "gm";
    return this.#holder === null ? "spectator" : { plays: [this.#holder] };
  }

  get holder(): string | null {
    return this.#holder;
  }

  /** The side that the computer plays, if any. */
  get computer(): string | null {
    const others = this.table.rules.players(this.table.state).filter((player) => player !== this.#holder);
    return this.#isAlone && others.length === 1 ? (others[0] ?? null) : null;
  }

  /** The terminal stays with this player, and the computer plays the other. */
  playAlone(player: string): void {
    [this.#holder, this.#isAlone] = [player, true];
  }

  /** Covers the screen until `player` has it. False if they do not take it. */
  async handTo(player: string | null): Promise<boolean> {
    if (!this.table.rules.secretive || player === null || player === this.#holder) return true;
    if (this.#holder !== null) {
      this.tellNews();
      if (!(await choose(`Next is ${player}.`, [{ value: true, label: "Hide my cards" }]))) return false;
      this.#cover();
    }
    if (!(await choose(`Pass the terminal to ${player}.`, [{ value: true, label: `I play ${player}` }]))) return false;
    this.#holder = player;
    this.#told = Math.max(0, this.table.length - RECENT_ENTRIES);
    this.#panelsShown.clear();
    return true;
  }

  tellNews(): void {
    show(storyLines(this.table.log(this.seat, this.#told)));
    this.#told = this.table.length;
  }

  showPanels(which: "all" | "changed"): void {
    const panels = this.table.rules.describe(this.table.view(this.seat));
    show(panelLines(panels.filter((panel) => which === "all" || !this.#panelsShown.has(JSON.stringify(panel)))));
    this.#panelsShown = new Set(panels.map((panel) => JSON.stringify(panel)));
  }

  /** Saves what a step changed, or says why it was refused. */
  settle(result: PlayResult | Refusal): void {
    if (isRefusal(result)) warn(result);
    else this.#saver.save(this.table);
  }

  /** Gives a command, asking for each real roll in turn. Every roll is saved as soon as it is made. */
  async give(command: Game["command"], how: "play" | "amend" = "play"): Promise<void> {
    const step = (table: Table, rolling: Rolling) => table[how](command, rolling);
    for (let rolling: Rolling | undefined = { rest: "ask" }; rolling; ) {
      const result = step(this.table, rolling);
      this.settle(result);
      if (result.status !== "wanted") return;
      if (isComputersRoll(this.table, command, this.computer)) return this.settle(step(this.table, { rest: "roll" }));
      if (this.real.dice && !this.#isAlone && this.table.rules.isRolledByOpponent?.(command)) this.#cover();
      rolling = await this.#askFor(result.wanted, (entered) => step(this.table.copy(), entered));
    }
  }

  #cover(): void {
    if (this.#holder !== null) process.stdout.write(CLEAR_SCREEN_AND_SCROLLBACK);
    this.#holder = null;
  }

  async #askFor(wanted: Wanted, rehearse: (rolling: Rolling) => PlayResult): Promise<Rolling | undefined> {
    if (!("kinds" in wanted ? this.real.cards && this.computer === null : this.real.dice)) return { rest: "roll-next" };
    if (!(await this.handTo(wanted.seenBy ?? null))) return undefined;
    const faultIn = (typed: string) => {
      const result = typed === "" ? undefined : rehearse({ rolls: [typed] });
      return isRefusal(result) ? (result.problems?.[0]?.message ?? result.message) : undefined;
    };
    const typed = await type(
      `${wantedName(wanted)}: type ${helpWith(wanted)}`,
      "or press Enter to leave it to chance",
      faultIn,
    );
    if (typed === undefined) return undefined;
    return typed.trim() === "" ? { rest: "roll-next" } : { rolls: [typed] };
  }
}
