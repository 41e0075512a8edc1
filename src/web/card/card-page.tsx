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
import { useAims } from "../odds/use-aims.ts";
import { Opened } from "../play/opened.tsx";
import { Card } from "./card.tsx";
import { type Filled, ROWS_A_PART, useCard } from "./use-card.ts";
import "./card.css";

function progressOf(card: Filled | null | undefined): string {
  const done = (card?.parts.length ?? 0) * ROWS_A_PART;
  return card && done < card.frame.spells ? `${done} of ${card.frame.spells} spells…` : "Working…";
}

function Cards({ id, present }: { readonly id: string; readonly present: Situation }): ReactNode {
  const { adviser } = present.rules;
  const players = present.rules.players(present.state);
  const [name, setName] = useState(players[0] ?? "");
  const { typed, aims, problems, change } = useAims(adviser, name);
  const { card, isBusy } = useCard(present, name, aims);
  const filled = isRefusal(card) ? null : card;
  const goal = filled?.frame.goal;
  return (
    <Page title="Printable card">
      <div className="stack tight on-screen">
        {card !== null && (
          <Choices
            label="Caster"
            className="segments wrap"
            options={players.map((value) => ({ value, label: value }))}
            value={name}
            onChange={(chosen: string) => setName(chosen)}
          />
        )}
        <div className="row">
          {filled !== null && (
            <Button look="primary" disabled={isBusy} aria-busy={isBusy} onClick={() => print()}>
              <Printer size={18} /> {isBusy ? progressOf(filled) : "Print"}
            </Button>
          )}
          <Link className="button" href={`/table/${id}`}>
            Back to the table
          </Link>
        </div>
      </div>
      {isRefusal(card) && <Notice>{card.message}</Notice>}
      {card === null && <p>This table has nobody to make a card for.</p>}
      {filled && <Card {...filled} />}
      {adviser && goal && (
        <section className="card stack on-screen">
          <h2>The goal of the advice</h2>
          <Problems value={problems}>
            <Fields shape={shapeOf(adviser.aims)} path={[]} value={typed} keys={goal.aims} onChange={change} />
          </Problems>
        </section>
      )}
    </Page>
  );
}

const loadNothing = async () => null;

export function CardPage({ id }: { readonly id: string }): ReactNode {
  return (
    <Opened id={id} load={loadNothing}>
      {(kept) => <Cards id={id} present={kept.snapshot().table} />}
    </Opened>
  );
}
