import { Printer } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import { isRefusal } from "../../engine/data/refusal.ts";
import { shapeOf } from "../../engine/data/shape.ts";
import type { Situation } from "../../engine/table/situation.ts";
import { Fields } from "../forms/field.tsx";
import { Problems } from "../forms/problems.ts";
import { Button, Choices } from "../kit/controls.tsx";
import { Notice } from "../kit/notice.tsx";
import { Page } from "../kit/page.tsx";
import { plainMessage } from "../kit/plain-words.ts";
import { useAims } from "../odds/use-aims.ts";
import { Card } from "./card.tsx";
import { type Filled, ROWS_A_PART, useCard } from "./use-card.ts";
import "./card.css";

function progressOf(card: Filled | null | undefined): string {
  const done = (card?.parts.length ?? 0) * ROWS_A_PART;
  return card && done < card.frame.spells ? `${done} of ${card.frame.spells} spells…` : "Working…";
}

interface CardsProps {
  /** The address of the table. */
  readonly back: string;
  /** As this device knows it. */
  readonly table: Situation;
}

export function Cards({ back, table }: CardsProps): ReactNode {
  // Play may go on at a shared table, and each step would start the card again.
  const [opened] = useState(table);
  const { adviser } = opened.rules;
  const players = opened.rules.players(opened.state);
  const [name, setName] = useState(players.find((one) => one === history.state?.caster) ?? players[0] ?? "");
  const { typed, aims, problems, change } = useAims(adviser, name);
  const { card, isBusy } = useCard(opened, name, aims);
  const filled = isRefusal(card) ? null : card;
  const goal = filled?.frame.goal;
  const choose = (caster: string) => {
    history.replaceState({ caster }, "");
    setName(caster);
  };
  return (
    <Page title="Printable card">
      <div className="stack tight on-screen">
        {card !== null && (
          <Choices
            label="Caster"
            className="segments wrap"
            options={players.map((value) => ({ value, label: value }))}
            value={name}
            onChange={choose}
          />
        )}
        <div className="row">
          {card !== null && !isRefusal(card) && (
            <Button look="primary" disabled={isBusy} aria-busy={isBusy} onClick={() => print()}>
              <Printer size={18} /> {isBusy ? progressOf(card) : "Print"}
            </Button>
          )}
          <Link className="button" href={back}>
            Back to the table
          </Link>
        </div>
        {adviser && goal && goal.aims.length > 0 && (
          <details className="card">
            <summary>{goal.summary ? "Change the goal" : "Set a goal for advice"}</summary>
            <div className="stack">
              <Problems value={problems}>
                <Fields shape={shapeOf(adviser.aims)} path={[]} value={typed} keys={goal.aims} onChange={change} />
              </Problems>
            </div>
          </details>
        )}
      </div>
      {isRefusal(card) && <Notice>{plainMessage(card)}</Notice>}
      {card === null && <p>This table has nobody to make a card for.</p>}
      {filled && <Card {...filled} />}
    </Page>
  );
}
