import { ChevronDown, ChevronUp, Undo2 } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { isRefusal } from "../../engine/refusal.ts";
import type { Game } from "../../engine/rule-set.ts";
import { actsFor } from "../../engine/seat.ts";
import { Button, classes } from "../kit/controls.tsx";
import type { Screen } from "../screens/screen.ts";
import { useTable } from "./context.ts";
import { EntryView } from "./entry.tsx";

const PAGE = 40;

interface LogProps {
  readonly screen: Screen;
  /** Notices, drawn above the latest step. */
  readonly children: ReactNode;
  onAmend(): void;
}

/** Latest first. A phone shows the latest step until the log is opened, and a laptop shows it all. */
export function Log({ screen, children, onAmend }: LogProps): ReactNode {
  const { present, table, seat, step, explain } = useTable<Game>();
  const [isOpen, setOpen] = useState(false);
  const [count, setCount] = useState(PAGE);
  const entries = useMemo(() => present.log(seat, present.length - count).reverse(), [present, seat, count]);
  const undone = new Set(entries.map(({ undoes }) => undoes));
  const rulesChanged = entries.find(({ kind }) => kind === "house-rules")?.number ?? 0;
  const [latest] = entries;
  const canAmend = table === present && latest?.kind === "command" && (!latest.by || actsFor(seat, latest.by));
  const undo = async () => {
    const result = await step((next) => next.undo());
    if (isRefusal(result)) explain(result);
  };
  return (
    <aside className={classes("log", isOpen && "open")} aria-label="Log">
      {children}
      <div className="unseen" role="status">
        <span key={latest?.number}>{latest?.sentences.join(" ")}</span>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must be able to reach it */}
      <section key={latest?.number} className="entries" tabIndex={0} aria-label="Steps, latest first">
        {!latest && <p className="faint">Each step will be told here, with its dice.</p>}
        <ol>
          {entries.map((told) => (
            <li key={told.number}>
              <EntryView
                told={told}
                screen={screen}
                isUndone={undone.has(told.number)}
                options={told.number > rulesChanged && !undone.has(told.number) ? present.options : undefined}
              />
            </li>
          ))}
        </ol>
        {present.length > count && (
          <Button className="earlier" onClick={() => setCount(count + 5 * PAGE)}>
            Show earlier steps
          </Button>
        )}
      </section>
      <div className="row spread tools">
        <Button look="quiet" disabled={present.standing === null} onClick={undo}>
          <Undo2 size={18} /> Undo
        </Button>
        {canAmend && latest.rolls.length > 0 && (
          <Button look="quiet" onClick={onAmend}>
            Change, same roll
          </Button>
        )}
        <Button look="quiet" className="opener" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          Log {isOpen ? <ChevronDown size={18} /> : <ChevronUp size={18} />}
        </Button>
      </div>
    </aside>
  );
}
