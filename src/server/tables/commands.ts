import type { Dice } from "../../chance/chance.ts";
import type { Giving, Reply, SeatCard } from "../../client/protocol.ts";
import type { Game } from "../../engine/contract/rule-set.ts";
import { parse } from "../../engine/data/parse.ts";
import { isRefusal, type Refusal, within } from "../../engine/data/refusal.ts";
import { type Rolling, rehearse } from "../../engine/table/attempt.ts";
import { check } from "../../engine/table/situation.ts";
import type { Done, RollWanted, Table } from "../../engine/table/table.ts";
import { sameName, searchKey } from "../../text/names.ts";
import { counted } from "../../text/words.ts";
import { spend } from "../effort.ts";
import { turnAway } from "../refusals.ts";
import { conflictOf } from "./conflicts.ts";
import { type Change, type Hosted, hiddenFrom, knownTo, speaksFor, withTerms } from "./hosted.ts";
import { lapse } from "./outcomes.ts";
import { redoableAfter } from "./redoing.ts";
import { followingNames } from "./renames.ts";
import { toldTo } from "./sight.ts";

/** The effort of trying one command. */
const TRYING = 300;

export function tooLate({ table, terms }: Hosted, after: number): Refusal | null {
  if (terms.isRevealed) return turnAway("revealed", "This game is over, and has been revealed.");
  if (after === table.length) return null;
  return turnAway("stale", `The table has moved on: its last entry is ${table.length}, not ${after}.`);
}

/** Typed without its accents, the name of a seat's own caster could be that of a hidden one. */
function withAccents(command: Game["command"], mover: string | null): Game["command"] {
  const typed = "caster" in command ? `${command.caster}` : "";
  const lacksThem = mover !== null && !sameName(typed, mover) && searchKey(typed) === searchKey(mover);
  const spelt = { ...command, caster: mover };
  return lacksThem ? spelt : command;
}

/** A command that this seat may give, and that the rules allow for all that it knows. */
export function permitted(hosted: Hosted, participant: SeatCard, input: unknown): Game["command"] | Refusal {
  const { rules } = hosted.table;
  if (participant.role === "spectator") return turnAway("not-your-command", "A spectator can only watch.");
  const command = parse(rules.schemas.command, input);
  if (isRefusal(command)) return within(["command"], command);
  const known = knownTo(hosted, participant);
  const mover = rules.mover(known.state, command);
  const isTheirs = speaksFor(hosted, participant, mover);
  const tried = isTheirs || mover === null ? rehearse(rules, known, command) : null;
  if (isRefusal(tried) && (isTheirs || tried.code === "unknown-name")) return tried;
  return isTheirs
    ? withAccents(command, mover)
    : turnAway("not-your-command", `That is for ${mover ?? "the host"} to do.`);
}

/** The commands that a seat can give now, unless more than `most` would have to be tried. */
export function legalFor(hosted: Hosted, participant: SeatCard, most: number): Game["command"][] | Refusal {
  if (hosted.terms.isRevealed || hosted.table.unfinished) return [];
  const known = { rules: hosted.table.rules, ...knownTo(hosted, participant) };
  const { rules, state, options } = known;
  const moves = rules.moves(state, options);
  if (moves.length > most)
    return turnAway("too-large", `This table has more than ${most} commands to choose from, too many to list.`);
  spend(moves.length * TRYING);
  return moves.filter((move) => speaksFor(hosted, participant, rules.mover(state, move)) && !check(known, move));
}

/** Cards are never entered, since the refusal of one would tell that the other side holds it. */
export function rollingAt({ terms }: Hosted, { rolls, rest }: Rolling): Rolling | Refusal {
  if (terms.settings.enteredDice) return { rolls, rest, cards: "deal" };
  return rolls?.length ? turnAway("not-allowed", "The host has not allowed entered dice at this table.") : {};
}

/** What is known of a step that was asked for. */
interface Occasion {
  /** It is a redo, and every seat which could ask for another knows that. */
  readonly isOpenRedo?: boolean;
  /** Any caster that it adds is a player's, or has been here before. */
  readonly addsNoSecret?: boolean;
}

/** The table after a step. Its seats follow any caster who was renamed, and requests that conflict with it lapse. */
function movedOn(hosted: Hosted, table: Table, occasion?: Occasion): Hosted {
  const named = { table, terms: followingNames(hosted, table, occasion?.addsNoSecret) };
  const redoable = redoableAfter(hosted, named, occasion?.isOpenRedo);
  const next = redoable === named.terms.redoable ? named : withTerms(named, { redoable });
  return lapse(next, (pending) => conflictOf(hosted, next, pending));
}

export function stepped(
  hosted: Hosted,
  table: Table,
  participant: SeatCard,
  result: Done | RollWanted,
  occasion?: Occasion,
): Change<Reply> {
  const isChanged = table.length !== hosted.table.length || table.unfinished !== hosted.table.unfinished;
  const next = isChanged ? movedOn(hosted, table, occasion) : hosted;
  if (result.status === "wanted") return { hosted: next, reply: { status: "wanted", wanted: result.wanted as Dice } };
  const [told = null] = toldTo(next, participant, result.number - 1);
  return { hosted: next, reply: { status: "done", number: result.number, told } };
}

export function give(
  hosted: Hosted,
  participant: SeatCard,
  giving: Giving & { after: number },
): Change<Reply> | Refusal {
  const command = tooLate(hosted, giving.after) ?? permitted(hosted, participant, giving.command);
  if (isRefusal(command)) return command;
  const table = hosted.table.copy();
  const held =
    table.unfinished && speaksFor(hosted, participant, table.unfinished.by) ? table.unfinished.rolls.length : 0;
  if ((giving.held ?? held) !== held)
    return turnAway("stale", `The table has moved on: the command holds ${counted(held, "roll")}.`);
  const rolling = rollingAt(hosted, giving);
  const result = isRefusal(rolling) ? rolling : table.play(command, rolling);
  if (!isRefusal(result)) return stepped(hosted, table, participant, result);
  // The rules allowed it on what the seat knows, so if they refuse it now, a hidden caster is the reason.
  const isSecret = result.clause !== null && hiddenFrom(hosted, participant).length > 0;
  return isSecret ? turnAway("not-now", "The host must settle something first.") : result;
}
