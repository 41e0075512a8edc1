import { Send, SlidersHorizontal } from "lucide-react";
import type { ReactNode } from "react";
import type { Game } from "../../engine/contract/rule-set.ts";
import { conditionsOn } from "../../kit/table/adjustments.ts";
import { amountsName } from "../../kit/table/words.ts";
import { joined, possessive } from "../../text/words.ts";
import { Act } from "../board/act.tsx";
import { type Pending, tidied, usePending } from "../board/adjusting.ts";
import { ForPlayers } from "../board/only.tsx";
import { classes } from "../kit/controls.tsx";
import { Opens } from "../kit/sheet.tsx";
import { useTable } from "../table/context.ts";
import { AdjustRow, AdjustSheet, useStep } from "./adjust-row.tsx";
import { AddCondition } from "./conditions.tsx";
import { AddItem, ItemSwitches } from "./items.tsx";

interface Adjusted {
  /** Any one of the commands that the adjustment is for. */
  readonly command: Game["command"];
}

/** A pending adjustment, as an item or a condition would hold it. */
function keptForm({ value, dice, on }: Pending): { readonly name?: string } {
  const { reason, using: _, ...amounts } = tidied(value, dice);
  return { ...(reason && { name: reason }), ...amounts, ...(on === "test" && { on }) };
}

function Keep({ pending, onKept }: { readonly pending: Pending; onKept(): void }): ReactNode {
  const { amended } = useTable<Game>();
  const { caster, value, set } = pending;
  if (amended || !amountsName(value)) return null;
  // What has been kept still counts in this roll, and must not count twice.
  const kept = (...items: string[]) => {
    set({ using: [...(value.using ?? []), ...items] });
    onKept();
  };
  return (
    <div className="grid">
      <AddItem caster={caster} start={keptForm(pending)} onAdded={kept}>
        Keep as an item
      </AddItem>
      <AddCondition caster={caster} start={keptForm(pending)} onAdded={kept}>
        Keep as a condition
      </AddCondition>
    </div>
  );
}

/** A pending adjustment is on this device alone. As a condition, it reaches the player who will roll. */
function SendToPlayer({ pending }: { readonly pending: Pending }): ReactNode {
  const { device, amended } = useTable<Game>();
  const { caster, value, set } = pending;
  if (amended || !amountsName(value) || !device.elsewhere.includes(caster.name)) return null;
  const command = {
    type: "add-condition",
    caster: caster.name,
    name: "GM's ruling",
    ...keptForm(pending),
    nextRoll: true,
  };
  return (
    <Act<Game> command={command} onGiven={() => set({ using: value.using })}>
      <Send size={18} /> Send to {possessive(caster.name)} next roll
    </Act>
  );
}

/** The row that goes beside the cast buttons, and the conditions that count without being asked for. */
export function Adjust({ command }: Adjusted): ReactNode {
  const pending = usePending()(command);
  const step = useStep(command);
  if (!pending) return null;
  const { caster, on, dice, value, set } = pending;
  const counted = conditionsOn(caster, on, dice).map((one) => `${one.source} (${amountsName(one)})`);
  return (
    <>
      <ForPlayers>
        <AdjustRow
          value={value}
          dice={dice}
          step={step}
          onChange={set}
          more={(close) => <Keep pending={pending} onKept={close} />}
        />
        <SendToPlayer pending={pending} />
      </ForPlayers>
      {counted.length > 0 && <p className="faint">The odds count {joined(counted)}.</p>}
    </>
  );
}

/** Puts a small button for its adjustments beside that of a roll that has no row of its own, such as a test. */
export function Adjustable({ command, children }: Adjusted & { readonly children: ReactNode }): ReactNode {
  const { check } = useTable<Game>();
  const pending = usePending()(command);
  const step = useStep(command);
  if (!pending || check(command)) return children;
  const { on, dice, value, set } = pending;
  const summary = joined([amountsName(tidied(value, dice)), Boolean(value.using?.length) && "item"]);
  const title = on === "test" ? "Adjust the test" : "Adjust this roll";
  const more = (close: () => void) => (
    <>
      <ItemSwitches command={command} />
      <Keep pending={pending} onKept={close} />
    </>
  );
  return (
    <>
      <div className={classes("adjustable", summary && "adjusted")}>
        {children}
        <ForPlayers>
          <Opens
            look="quiet"
            aria-label={joined([title, summary], ": ")}
            sheet={(close) => (
              <AdjustSheet
                title={title}
                value={value}
                dice={dice}
                step={step}
                onChange={set}
                more={more}
                onClose={close}
              />
            )}
          >
            {summary || <SlidersHorizontal size={18} />}
          </Opens>
        </ForPlayers>
      </div>
      <SendToPlayer pending={pending} />
    </>
  );
}
