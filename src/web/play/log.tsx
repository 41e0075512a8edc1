import { ChevronDown, ChevronUp, Redo2, Undo2 } from "lucide-react";
import { memo, type ReactNode, useEffect, useMemo, useRef, useState } from "react";
import type { Game, RuleSet } from "../../engine/contract/rule-set.ts";
import { actsFor } from "../../engine/contract/seat.ts";
import { isRefusal, type Refusal } from "../../engine/data/refusal.ts";
import type { Told } from "../../engine/table/story.ts";
import { castersIn } from "../../kit/casters.ts";
import { isFollowUp } from "../../kit/table/keeping.ts";
import { Button, classes } from "../kit/controls.tsx";
import { Results } from "../rulings/results.tsx";
import type { Screen } from "../screens/screen.ts";
import type { Picture } from "../table/backend.ts";
import { useTable } from "../table/context.ts";
import { EntryView, type EntryViewProps } from "./entry.tsx";
import { Round } from "./round.tsx";

const PAGE = 40;

interface LogProps {
  readonly screen: Screen;
  readonly picture: Picture;
  /** The player has turned from the latest step to the board, which a phone then gives the room. */
  readonly isRead: boolean;
  /** Notices, drawn above the latest step. */
  readonly children: ReactNode;
  recall(after: number): Promise<Refusal | null>;
  onAmend(command: Game["command"]): void;
}

/** Whether a step had a roll, and could have been given in some other way. */
function hasAlternative(rules: RuleSet, told: Told | undefined, before: Picture["before"]): boolean {
  if (told?.kind !== "command" || told.rolls.length === 0 || isFollowUp(told) || !before) return false;
  if (rules.rulings?.adjusted[told.command?.type ?? ""]) return true;
  const table = before();
  const alike = rules.moves(table.state, table.options).filter(({ type }) => type === told.command?.type);
  const isLegal = (move: Game["command"]) => !table.check(move);
  const first = alike.findIndex(isLegal);
  return first < 0 || alike.slice(first + 1).some(isLegal);
}

interface StepProps extends EntryViewProps {
  readonly className: string;
}

const Step = memo(({ className, ...entry }: StepProps) => (
  <li className={className}>
    <EntryView {...entry} />
    {!entry.isUndone && entry.told.results && <Results told={entry.told} />}
  </li>
));

/** Latest first. A laptop shows it all. Until it is opened, a phone shows the latest step, or the computer's run of them. */
export function Log({ screen, picture, isRead, children, recall, onAmend }: LogProps): ReactNode {
  const { present, table, seat, device, ask, explain } = useTable<Game>();
  const { length, standing, canRedo, unfinished, before } = picture;
  const [isOpen, setOpen] = useState(false);
  const [count, setCount] = useState(PAGE);
  const entries = useMemo(() => picture.log(seat, picture.length - count).toReversed(), [picture, seat, count]);
  const undone = new Set(entries.map(({ undoes }) => undoes));
  const rulesChanged = entries.find(({ kind }) => kind === "house-rules")?.number ?? 0;
  const [latest] = entries;
  const isComputers = ({ by }: Told) => device.computers.some(({ side }) => side === by);
  const lastByPerson = entries.find((told) => !isComputers(told))?.number ?? 0;
  const lastShown = entries.findLast(({ number }) => number > lastByPerson)?.number ?? latest?.number ?? 0;
  const followed = entries.find((told) => !isFollowUp(told) && !told.undoes && !undone.has(told.number));
  const isWatching = device.role === "spectator";
  const stands = entries.find(({ number }) => number === standing);
  const isOwn = stands?.by ? actsFor(seat, stands.by) : device.role === "host";
  const isAmendable = useMemo(() => hasAlternative(present.rules, stands, before), [present, stands, before]);
  const canAmend = isAmendable && table === present && !unfinished && !isWatching && isOwn;
  // In the duel, a card is chosen in answer to what the log tells.
  const isFolded = isRead && !isOpen && castersIn(present.state).length > 0;
  const steps = useRef<HTMLElement>(null);
  useEffect(() => {
    if (length > 0) steps.current?.scrollTo(0, 0);
  }, [length]);
  const showEarlier = async () => {
    const more = entries.length + 5 * PAGE;
    const refusal = await recall(length - more);
    if (refusal) explain(refusal);
    else setCount(more);
  };
  const step = async (type: "undo" | "redo") => {
    const result = await ask({ type });
    if (isRefusal(result)) explain(result);
  };
  return (
    <aside
      className={classes(
        "log",
        isOpen && "open",
        isFolded && "folded",
        screen.needsRoom?.(table.view(seat)) && "brief",
      )}
      aria-label="Log"
    >
      {children}
      <div className="unseen" role="status">
        <span key={latest?.number}>{latest?.sentences.join(" ")}</span>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must be able to reach it */}
      <section ref={steps} className="entries" tabIndex={0} aria-label="Steps, latest first">
        {!latest && <p className="faint">Each step will be told here, with its dice.</p>}
        <ol>
          {entries.map((told) => (
            <Step
              key={told.number}
              className={classes(
                told.number > lastByPerson && "fresh",
                told.number === lastShown && "last-shown",
                told.number < lastShown && "past",
                told === followed && "followed",
              )}
              told={told}
              screen={screen}
              takenBack={told.undoes ? entries.find(({ number }) => number === told.undoes) : undefined}
              isUndone={undone.has(told.number)}
              options={told.number > rulesChanged && !undone.has(told.number) ? present.options : undefined}
            />
          ))}
        </ol>
        {length > entries.length && (
          <Button className="earlier" onClick={showEarlier}>
            Show earlier steps
          </Button>
        )}
      </section>
      <div className="row spread tools">
        {!isWatching && (
          <Button
            look="quiet"
            aria-label="Undo"
            disabled={standing === null && !unfinished}
            onClick={() => step("undo")}
          >
            <Undo2 size={18} /> {!(canAmend && canRedo) && "Undo"}
          </Button>
        )}
        {canRedo && !isWatching && (
          <Button look="quiet" aria-label="Redo" onClick={() => step("redo")}>
            <Redo2 size={18} /> {!canAmend && "Redo"}
          </Button>
        )}
        {canAmend && (
          <Button look="quiet" className="amend" onClick={() => stands?.command && onAmend(stands.command)}>
            Change, same roll
          </Button>
        )}
        <Round />
        <Button look="quiet" className="opener" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          Log {isOpen ? <ChevronDown size={18} /> : <ChevronUp size={18} />}
        </Button>
      </div>
    </aside>
  );
}
