import { Menu } from "lucide-react";
import { type ReactNode, useEffect, useEffectEvent, useState, useSyncExternalStore } from "react";
import { createPortal } from "react-dom";
import type { Game } from "../../engine/contract/rule-set.ts";
import type { Seat } from "../../engine/contract/seat.ts";
import { isRefusal, type Refusal, refuse } from "../../engine/data/refusal.ts";
import { Why } from "../board/why.tsx";
import { Button, Switch } from "../kit/controls.tsx";
import { Dismiss, Note, Notice } from "../kit/notice.tsx";
import { Bar } from "../kit/page.tsx";
import { plainMessage } from "../kit/plain-words.ts";
import { Opens } from "../kit/sheet.tsx";
import { useAimsFollowNames } from "../odds/use-aims.ts";
import type { Screen } from "../screens/screen.ts";
import type { Backend } from "../table/backend.ts";
import { type AtTable, type Halt, TableContext } from "../table/context.ts";
import { Board } from "./board.tsx";
import { Log } from "./log.tsx";
import { RollSheet } from "./roll-sheet.tsx";
import { useAmending } from "./use-amending.ts";
import { useForcedMove } from "./use-forced-move.ts";
import { useGiving } from "./use-giving.ts";
import "./table.css";

const RECENT = 20;

const HOSTS_ALONE = refuse(null, "not-your-command", "That is for the host to do.");

/** Something that holds until the table changes. */
function useUntilNextStep<Value>(length: number): [Value | undefined, (value?: Value) => void] {
  const [held, setHeld] = useState<{ length: number; value?: Value }>();
  return [held?.length === length ? held.value : undefined, (value) => setHeld({ length, value })];
}

interface TableViewProps {
  readonly backend: Backend;
  readonly screen: Screen;
  readonly halt?: Halt;
  /** A line under the bar. */
  readonly status?: ReactNode;
  /** Notices about where the table lives. */
  readonly children: ReactNode;
  menu(close: () => void): ReactNode;
}

export function TableView({ backend, screen, halt, status, children, menu }: TableViewProps): ReactNode {
  const picture = useSyncExternalStore(backend.subscribe, backend.snapshot);
  const { table: present, length, standing, round, unfinished, settings, device } = picture;
  const [taken, setTaken] = useState<Seat>(present.rules.secretive ? "spectator" : "gm");
  const seat = device.seat ?? taken;
  // Once the computer leaves, play goes on from the cover, and not from a hand that was open before it came.
  if (device.seat && typeof taken === "object") setTaken("spectator");
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const amending = useAmending(picture);
  const isAmending = amending.table !== undefined;
  const [wantsKeypad, setWantsKeypad] = useUntilNextStep<boolean>(length);
  const [hasMovedOn, setMovedOn] = useUntilNextStep<boolean>(length);
  const { asking, advance, cancel } = useGiving(backend, picture);
  const table = amending.table ?? present;
  useAimsFollowNames(present);
  useForcedMove(backend, picture);
  // The host can finish a player's roll, but it is the player who is asked for it.
  const isKeypadOpen = asking && (wantsKeypad ?? !device.elsewhere.includes(unfinished?.by ?? ""));

  const stopAmending = () => {
    setRefusal(null);
    amending.stop();
  };
  const takeSeat = (next: Seat) => {
    // A refusal can name what a hand holds, and a step being changed is its giver's: neither may pass to the next seat.
    stopAmending();
    setTaken(next);
  };
  // The table waits behind the lab with its effects stopped, and the device may have changed hands by the time it is back.
  const cover = useEffectEvent(() => present.rules.secretive && !device.seat && takeSeat("spectator"));
  useEffect(() => () => void cover(), []);
  const closeKeypad = () => (asking?.command === unfinished?.command ? setWantsKeypad(false) : cancel());
  const reached = isAmending ? (standing ?? length) - 1 : length;
  const latest = isAmending || unfinished ? undefined : picture.log(seat, length - 1)[0];
  const undone = latest?.undoes
    ? picture.log(seat, latest.undoes - 1).find(({ number }) => number === latest.undoes)
    : undefined;
  const at: AtTable<Game> = {
    table,
    present,
    latest,
    amended: amending.command,
    takenBack: undone?.command ?? null,
    halt,
    round,
    rolling: isKeypadOpen ? asking.command : null,
    recent: () => [...picture.log(seat, length - RECENT), ...(unfinished ? [unfinished] : [])],
    reached,
    reachedNow: () => (isAmending ? reached : backend.snapshot().length),
    standingAfter(after) {
      const steps = picture.log(seat, after).filter(({ number }) => number <= reached);
      const undone = new Set(steps.map(({ undoes }) => undoes));
      return steps.filter(({ number }) => !undone.has(number));
    },
    seat,
    device,
    get view() {
      return table.view(seat);
    },
    settings,
    coach: backend.coach,
    setOpponent: backend.setOpponent,
    takeSeat: device.seat ? null : takeSeat,
    explain: setRefusal,
    check: (command) =>
      amending.refusal ??
      (device.role !== "host" && table.rules.mover(table.state, command) === null
        ? HOSTS_ALONE
        : (table.check(command, seat) ?? amending.check(command))),
    async give(command, onGiven) {
      const now = backend.snapshot();
      // The board may be behind, and `onGiven` is not for a command that has since become illegal.
      const outdated = !isAmending && now.length !== length && now.table.check(command, seat);
      if (outdated) return setRefusal(outdated);
      // The keypad opens by itself, unless it was closed or the roll may be another device's. Asking redraws the board.
      if (wantsKeypad === false || device.elsewhere.length > 0) setWantsKeypad(true);
      const outcome = await (isAmending
        ? amending.send(() => advance({ command, how: "amend", onGiven }))
        : advance({ command, how: "play", onGiven }));
      if (isAmending && !isRefusal(outcome)) amending.stop();
      setRefusal(isRefusal(outcome) ? outcome : null);
    },
    ask(change) {
      stopAmending();
      return backend.ask(change);
    },
    correct: async (corrections) => (corrections.length > 0 ? at.ask({ type: "correct", corrections }) : undefined),
  };
  const why = refusal && refusal !== amending.refusal && (
    <Notice action={<Dismiss label="Dismiss" onClick={() => setRefusal(null)} />}>
      <Why refusal={refusal} />
    </Notice>
  );
  // A sheet makes the rest of the page inert, so a refusal from within one is told there.
  const openSheet = refusal && [...document.querySelectorAll("dialog[open]:has(.button[aria-disabled])")].at(-1);
  const { command: held } = unfinished ?? {};
  const goOn = held && <Button onClick={() => (asking ? setWantsKeypad(true) : at.give(held))}>Go on</Button>;

  // The board is outside every provider of `at`, or React would draw it at each step, however near its own provider is.
  return (
    <>
      <div className="table">
        <TableContext value={at}>
          <Bar title={settings.name} status={status}>
            {device.mayEnterDice && (
              <Switch
                className="quiet"
                checked={settings.realDice}
                onChange={async (realDice) => setRefusal(await backend.setRealDice(realDice))}
              >
                Real dice
              </Switch>
            )}
            <Opens look="quiet" aria-label="Table menu" sheet={menu}>
              <Menu />
            </Opens>
          </Bar>
        </TableContext>
        <Board at={at} screen={screen} length={length} onChoice={() => setMovedOn(true)} />
        <TableContext value={at}>
          <Log
            screen={screen}
            picture={picture}
            isRead={hasMovedOn === true || isAmending}
            recall={(after) => backend.recall(after)}
            onAmend={amending.start}
          >
            {children}
            {isAmending && (
              <Note action={<Dismiss label="Keep the step as it is" onClick={stopAmending} />}>
                {amending.refusal
                  ? plainMessage(amending.refusal)
                  : "Give the last step again. Its roll is kept, so no die can be added."}
              </Note>
            )}
            {unfinished && !isKeypadOpen && (
              <Note action={goOn}>A command is waiting for a roll{unfinished.by && ` from ${unfinished.by}`}.</Note>
            )}
            {openSheet ? createPortal(why, openSheet) : why}
          </Log>
        </TableContext>
      </div>
      <TableContext value={at}>
        {isKeypadOpen && <RollSheet asking={asking} advance={advance} onClose={closeKeypad} />}
      </TableContext>
    </>
  );
}
