import { Menu, X } from "lucide-react";
import { type ReactNode, useEffect, useMemo, useRef, useState, useSyncExternalStore } from "react";
import { createPortal } from "react-dom";
import type { Refusal } from "../../engine/refusal.ts";
import type { Game } from "../../engine/rule-set.ts";
import type { Seat } from "../../engine/seat.ts";
import type { Table } from "../../engine/table.ts";
import { Button, Switch } from "../kit/controls.tsx";
import { Notice } from "../kit/notice.tsx";
import { Bar } from "../kit/page.tsx";
import { Opens } from "../kit/sheet.tsx";
import { Why } from "../kit/why.tsx";
import type { Screen } from "../screens/screen.ts";
import type { KeptTable, Snapshot } from "../storage/kept-table.ts";
import { exportTable } from "../storage/shelf.ts";
import { type AtTable, TableContext } from "./context.ts";
import { Log } from "./log.tsx";
import { RollSheet } from "./roll-sheet.tsx";
import { TableMenu } from "./table-menu.tsx";
import { useGiving } from "./use-giving.ts";
import "./table.css";

const UNSAVED: Readonly<Record<NonNullable<Snapshot["unsaved"]>, string>> = {
  full: "Not saved: this browser's storage is full.",
  unavailable: "Not saved: this browser's storage is unavailable.",
  diverged: "Not saved: another tab has played on from an earlier step.",
};

function withoutLastStep(table: Table): Table {
  const before = table.copy();
  before.undo();
  return before;
}

/** Something that holds until the table changes. */
function useUntilNextStep<Value>(table: Table): [Value | undefined, (value?: Value) => void] {
  const [held, setHeld] = useState<{ length: number; value?: Value }>();
  return [held?.length === table.length ? held.value : undefined, (value) => setHeld({ length: table.length, value })];
}

export function TableView({ kept, screen }: { readonly kept: KeptTable; readonly screen: Screen }): ReactNode {
  const { table: present, stored, unsaved } = useSyncExternalStore(kept.subscribe, kept.snapshot);
  const [seat, setSeat] = useState<Seat>(present.rules.secretive ? "spectator" : "gm");
  const [aims, setAims] = useState<object>({});
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const [isAmending, setAmending] = useUntilNextStep<true>(present);
  const [isRollPutOff, putOffRoll] = useUntilNextStep<true>(present);
  const { asking, advance, cancel } = useGiving(kept, present);
  // While a roll is awaited every command would be refused, and the board would empty behind the keypad.
  const isStepOpen = isAmending || present.unfinished !== null;
  const table = useMemo(() => (isStepOpen ? withoutLastStep(present) : present), [isStepOpen, present]);
  const view = useMemo(() => table.view(seat), [table, seat]);

  // A button that a step removes takes the focus with it. The keyboard then goes on from the board, not the top of the page.
  const board = useRef<HTMLElement>(null);
  useEffect(() => {
    if (document.activeElement === document.body) board.current?.focus({ preventScroll: true });
  });

  // The story of a step can rise over the button that was just pressed, which may be wanted again.
  const pressed = useRef<Element>(null);
  useEffect(() => {
    if (present.length > 0) pressed.current?.scrollIntoView({ block: "nearest" });
  }, [present.length]);

  const at: AtTable<Game> = {
    table,
    present,
    seat,
    view,
    settings: stored,
    aims,
    setAims,
    takeSeat(next) {
      // A refusal can name what a hand holds, and a step being changed is its giver's: neither may pass to the next seat.
      setRefusal(null);
      setAmending();
      setSeat(next);
    },
    explain: setRefusal,
    async give(command, onDone) {
      putOffRoll();
      setRefusal(await advance({ command, how: isAmending ? "amend" : "play", onDone }));
    },
    step(act) {
      setRefusal(null);
      return kept.step(act);
    },
  };
  const dismiss = (label: string, onClick: () => void) => (
    <Button look="quiet" aria-label={label} onClick={onClick}>
      <X size={18} />
    </Button>
  );
  const why = refusal && (
    <Notice action={dismiss("Dismiss", () => setRefusal(null))}>
      <Why refusal={refusal} />
    </Notice>
  );
  // A sheet makes the rest of the page inert, so a refusal from within one is told there.
  const openSheet = refusal && [...document.querySelectorAll("dialog[open]:has(.button[aria-disabled])")].at(-1);

  return (
    <TableContext value={at}>
      <div className="table">
        <Bar title={stored.name}>
          <Switch
            className="quiet"
            checked={stored.realDice}
            onChange={async (realDice) => setRefusal(await kept.configure({ realDice }))}
          >
            Real dice
          </Switch>
          <Opens look="quiet" aria-label="Table menu" sheet={(close) => <TableMenu kept={kept} onClose={close} />}>
            <Menu />
          </Opens>
        </Bar>
        <main
          ref={board}
          className="board stack"
          tabIndex={-1}
          onClickCapture={({ target }) => {
            pressed.current = (target as Element).closest("button");
          }}
        >
          <screen.Board />
        </main>
        <Log screen={screen} onAmend={() => setAmending(true)}>
          {unsaved && (
            <Notice action={<Button onClick={() => exportTable(stored)}>Export</Button>}>{UNSAVED[unsaved]}</Notice>
          )}
          {isAmending && (
            <Notice action={dismiss("Keep the step as it is", () => setAmending())}>
              Choose what the last step should have been. Its roll is kept.
            </Notice>
          )}
          {asking && isRollPutOff && (
            <Notice action={<Button onClick={() => putOffRoll()}>Go on</Button>}>
              A command is waiting for a roll.
            </Notice>
          )}
          {openSheet ? createPortal(why, openSheet) : why}
        </Log>
      </div>
      {asking && !isRollPutOff && (
        <RollSheet asking={asking} advance={advance} onClose={present.unfinished ? () => putOffRoll(true) : cancel} />
      )}
    </TableContext>
  );
}
