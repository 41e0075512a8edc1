import type { SeatCard } from "../../client/protocol.ts";
import type { Refusal } from "../../engine/data/refusal.ts";
import type { Table } from "../../engine/table/table.ts";
import { matchName } from "../../text/names.ts";
import { turnAway } from "../refusals.ts";
import { type Hosted, hiddenFrom, type Terms, withTerms } from "./hosted.ts";
import { hasUsualName, usualName } from "./seat-names.ts";

/** The terms for the table after a step. A caster who is renamed keeps their seat, and stays hidden if they were. */
export function followingNames({ table, terms }: Hosted, next: Table, addsNoSecret = false): Terms {
  const [before, after] = [table.rules.players(table.state), table.rules.players(next.state)];
  const newcomers = after.filter((name) => !before.includes(name));
  if (newcomers.length === 0) return terms;
  const gone = before.filter((name) => !after.includes(name));
  const successorOf = (name: string) => {
    const successor = gone.includes(name) && before.length === after.length && after[before.indexOf(name)];
    return successor && newcomers.includes(successor) ? successor : undefined;
  };
  const { hidden, hidesNew } = terms.settings;
  // When a hidden caster goes in a step that does more, any newcomer may be they. Hiding too many is easily put right.
  const mayBeHidden = gone.some((name) => hidden.includes(name));
  const isBack = next.log("gm", next.length - 1)[0]?.kind === "undo";
  const isNew = (name: string) => !addsNoSecret && !isBack && !gone.some((former) => successorOf(former) === name);
  const toHide = newcomers.filter((name) => mayBeHidden || matchName(hidden, name) || (hidesNew && isNew(name)));
  const renamed = gone.filter((name) => hidden.includes(name) && successorOf(name));
  const aliases = [...terms.aliases, ...renamed.map((name) => ({ former: name, name }))]
    .filter(({ former }) => !after.includes(former))
    .map(({ former, name }) => ({ former, name: successorOf(name) ?? name }));
  return {
    ...terms,
    aliases,
    settings: { ...terms.settings, hidden: [...new Set([...hidden, ...toHide])] },
    seats: terms.seats.map((seat) => ({ ...seat, plays: seat.plays.map((name) => successorOf(name) ?? name) })),
  };
}

/** After a step that was asked for, the seats that were named after their casters still are. */
export function namingSeats({ table, terms }: Hosted, next: Hosted): Hosted {
  const [before, after] = [table.rules.players(table.state), table.rules.players(next.table.state)];
  const seats = next.terms.seats.map((seat, place) => {
    const name = hasUsualName(terms.seats[place] ?? seat, before) ? usualName(seat, after) : seat.name;
    return name === seat.name ? seat : { ...seat, name };
  });
  return seats.every((seat, place) => seat === next.terms.seats[place]) ? next : withTerms(next, { seats });
}

/** For the host's eyes. Under such a name a player's caster would be hidden from them, or show them another's steps. */
export function takesHiddenName(hosted: Hosted, { rules, state }: Table, player: SeatCard): Refusal | null {
  const [before, hidden] = [rules.players(hosted.table.state), hiddenFrom(hosted, player)];
  const name = rules.players(state).find((one) => !before.includes(one) && matchName(hidden, one));
  if (name === undefined) return null;
  return turnAway("not-allowed", `${name} is a former name that is still hidden. Show it first, or decline.`);
}
