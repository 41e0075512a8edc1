import { Bot, Eye, Pencil, QrCode, RefreshCw, UserPlus, UserX } from "lucide-react";
import { Fragment, type ReactNode, useState } from "react";
import type { Invitation, Invitee, SeatCard } from "../../client/protocol.ts";
import { stillPlayed } from "../../client/still-played.ts";
import { STRENGTH_NAMES } from "../../engine/contract/opponent.ts";
import type { Game } from "../../engine/contract/rule-set.ts";
import { hasOpponent } from "../../opponent/listed.ts";
import { listed } from "../../text/words.ts";
import { Confirm } from "../kit/confirm.tsx";
import { Button } from "../kit/controls.tsx";
import { Notice } from "../kit/notice.tsx";
import { Opens } from "../kit/sheet.tsx";
import { useTable } from "../table/context.ts";
import { ComputerSheet } from "./computer-sheet.tsx";
import { LinkSheet } from "./link-sheet.tsx";
import { SeatSheet } from "./seat-sheet.tsx";
import type { SharedSeat } from "./shared-seat.ts";
import { useAttempts } from "./use-attempts.ts";

function describe(seat: SeatCard, present: readonly string[]): string {
  const [{ role, strength }, plays] = [seat, stillPlayed(seat, present)];
  if (strength) return `Plays ${listed(plays)}: ${STRENGTH_NAMES[strength]}`;
  if (role === "spectator") return "Can only watch";
  if (plays.length > 0) return `Plays ${listed(plays)}`;
  return role === "host" ? "Runs the table" : "Has no caster";
}

/** The host's list of seats, with the ways to give one and to take it back. */
export function Seats({ shared: { remote, feed } }: { readonly shared: SharedSeat }): ReactNode {
  const { rules, state } = useTable<Game>().present;
  const { seats } = feed.heard.sight;
  const [invitation, show] = useState<Invitation>();
  const { isBusy, fault, attempt } = useAttempts();
  const invite = (invitee: Invitee) => isBusy || attempt(remote.invite(invitee), show);
  const freeSides = rules.players(state).filter((side) => !seats.some(({ plays }) => plays.includes(side)));
  const asksFirst = (verb: string, title: string, warning: string, act: () => void) => (close: () => void) => {
    const confirm = () => {
      close();
      act();
    };
    return (
      <Confirm title={title} verb={verb} onConfirm={confirm} onClose={close}>
        <p>{warning}</p>
      </Confirm>
    );
  };

  const ownLink = (close: () => void) => (
    <LinkSheet title="Your own link" invitation={feed.snapshot().stored} onClose={close}>
      Open it on another device of yours. Whoever has it is the host, so show it to nobody.
    </LinkSheet>
  );
  const dismiss = (seat: SeatCard) => (
    <Button
      aria-label={`Remove the computer from ${listed(seat.plays)}`}
      onClick={() => isBusy || attempt(remote.revoke(seat.id))}
    >
      <UserX size={16} /> Remove
    </Button>
  );
  const toolsFor = (seat: SeatCard) =>
    seat.strength ? (
      dismiss(seat)
    ) : (
      <>
        {seat.role === "player" && !rules.secretive && (
          <Opens
            look="quiet"
            aria-label={`Change the seat of ${seat.name}`}
            sheet={(close) => <SeatSheet remote={remote} seat={seat} onInvited={show} onClose={close} />}
          >
            <Pencil size={18} />
          </Opens>
        )}
        <Opens
          aria-label={`Reissue the link of ${seat.name}`}
          sheet={asksFirst("Reissue", `A new link for ${seat.name}?`, "The old link stops working at once.", () =>
            attempt(remote.reissue(seat.id), show),
          )}
        >
          <RefreshCw size={16} /> Reissue
        </Opens>
        <Opens
          aria-label={`Revoke the link of ${seat.name}`}
          sheet={asksFirst("Revoke", `Revoke ${seat.name}?`, "The seat goes, and its link stops working at once.", () =>
            attempt(remote.revoke(seat.id)),
          )}
        >
          <UserX size={16} /> Revoke
        </Opens>
      </>
    );

  return (
    <section className="stack tight">
      <div className="grid invitations">
        {rules.secretive ? (
          freeSides.map((side) => (
            <Fragment key={side}>
              <Button look="primary" onClick={() => invite({ role: "player", plays: [side] })}>
                <UserPlus size={18} /> Invite {side}
              </Button>
              {hasOpponent(rules) && (
                <Opens sheet={(close) => <ComputerSheet remote={remote} side={side} onClose={close} />}>
                  <Bot size={18} /> Computer as {side}
                </Opens>
              )}
            </Fragment>
          ))
        ) : (
          <Opens look="primary" sheet={(close) => <SeatSheet remote={remote} onInvited={show} onClose={close} />}>
            <UserPlus size={18} /> Invite a player
          </Opens>
        )}
        <Button onClick={() => invite({ role: "spectator" })}>
          <Eye size={18} /> Invite spectators
        </Button>
      </div>
      {fault && <Notice>{fault}</Notice>}
      <ul className="stack tight" aria-label="Seats">
        {seats.map((seat) => (
          <li key={seat.id} className="card row seat">
            <p>
              <b>{seat.role === "host" ? "You, the host" : seat.name}</b>{" "}
              <small className="faint">{describe(seat, rules.players(state))}</small>
            </p>
            <div className="row fixed">
              {seat.role === "host" ? (
                <Opens sheet={ownLink}>
                  <QrCode size={16} /> Your link
                </Opens>
              ) : (
                toolsFor(seat)
              )}
            </div>
          </li>
        ))}
      </ul>
      {invitation && (
        <LinkSheet title={`Link for ${invitation.name}`} invitation={invitation} onClose={() => show(undefined)}>
          Let them scan it, or send it. {invitation.role === "spectator" && "Any number of people can watch by it. "}
          {invitation.role === "player" && rules.secretive && "It works on one device, so do not try it yourself. "}
          It is shown only now. If it is lost, reissue it.
        </LinkSheet>
      )}
    </section>
  );
}
