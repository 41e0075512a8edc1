import { nanoid } from "nanoid";
import { type SeatCard, TOKEN_LENGTH } from "../../client/protocol.ts";
import { RemoteSeat, share } from "../../client/remote-seat.ts";
import { hasParty } from "../../engine/contract/roster.ts";
import { isRefusal, type Refusal } from "../../engine/data/refusal.ts";
import { loadRules } from "../catalogue.ts";
import { computerOf } from "../opponent/computer.ts";
import { markedName, type StoredSeat } from "../storage/database.ts";
import type { KeptTable } from "../storage/kept-table.ts";
import { isStored, keepFirstKey, keepSeat, readSeats } from "../storage/seats.ts";
import { moveWebhook } from "../storage/webhooks.ts";
import { claim } from "./claim.ts";
import { SERVER } from "./links.ts";
import { holdsOthersSecrets } from "./secrets.ts";

const LEFT_BEHIND = " (before sharing)";

function recordOf(
  { id, role, plays }: SeatCard,
  rest: Pick<StoredSeat, "table" | "token" | "name" | "rules" | "realDice">,
): StoredSeat {
  return { id: `${rest.table}.${id}`, role, plays, spent: null, updated: Date.now(), ...rest };
}

/** Puts a table on the server. What stays in this browser is renamed, so that nobody plays on at it by mistake. */
export async function host(kept: KeptTable, plays: readonly string[], key: string): Promise<StoredSeat | Refusal> {
  const { table, stored } = kept.snapshot();
  const name = stored.name.replace(LEFT_BEHIND, "");
  const { realDice } = stored;
  const computer = computerOf(kept.snapshot());
  const file = await kept.file();
  if (isRefusal(file)) return file;
  const invitation = await share(
    SERVER,
    {
      file,
      name,
      enteredDice: realDice,
      plays,
      editsOwn: hasParty(table.rules),
      ...(computer && { hints: true }),
    },
    key,
  );
  if (isRefusal(invitation)) return invitation;
  // If this fails the table is shared all the same, and tells its host that nobody else has a seat.
  if (computer) await new RemoteSeat(SERVER, invitation).addOpponent(computer);
  const { table: id, token } = invitation;
  const seat = recordOf(invitation, { table: id, token, name, rules: table.rules.id, realDice });
  await keepSeat(seat);
  await moveWebhook(stored.id, seat.id);
  await kept.configure({
    name: markedName(name, LEFT_BEHIND),
    sealedFor: holdsOthersSecrets(table, plays) ? seat.id : undefined,
  });
  return seat;
}

/** A link that is spent already may have been spent by this device, in a call whose reply was lost. */
async function claimed(seat: StoredSeat, link: string): Promise<StoredSeat | Refusal> {
  const refusal = await claim(seat, link);
  return refusal && refusal.code !== "bad-token" ? refusal : seat;
}

/** Takes the seat that a link is for. */
export async function join(table: string, token: string): Promise<StoredSeat | Refusal> {
  const sight = await new RemoteSeat(SERVER, { table, token }).sight();
  const held = (await readSeats()).filter((seat) => seat.table === table);
  const taken = held.find(({ spent }) => spent === token);
  if (taken) return claimed(taken, token);
  if (isRefusal(sight)) return sight;
  const rules = await loadRules(sight.rules);
  if (isRefusal(rules)) return rules;
  const realDice = held.some((seat) => seat.realDice);
  const seat = recordOf(sight.seat, { table, token, name: sight.settings.name, rules: rules.id, realDice });
  // The host has seen this link, and could look at the hand through it. But where no seat is stored, it is the only way back.
  if (rules.secretive && seat.role === "player") {
    const own = await keepFirstKey({ ...seat, token: nanoid(TOKEN_LENGTH), spent: token });
    if (isStored(own)) return claimed(own, token);
  }
  await keepSeat(seat);
  return seat;
}
