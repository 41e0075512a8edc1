import { memo, type ReactNode } from "react";
import { classes } from "../kit/controls.tsx";
import type { Cell, Frame, Row, Verdict } from "./figures.ts";
import { type Filled, ROWS_A_PART } from "./use-card.ts";

/** As many as fit across a page in 8 pt. With more, each spell's figures wrap under its name, as on a phone. */
const MOST_RULED = 8;
/** In percent of the width: what the columns of odds share, and the most for one of them. */
const ALL_ODDS = 68;
const WIDEST = 14;

function OddsCell({ column, cell: [first, ...others] }: { readonly column: string; readonly cell: Cell }): ReactNode {
  return (
    <td className={classes("odds-cell", !first && "blank")} data-label={column}>
      <b>{first ?? "–"}</b>
      {others.map((line) => (
        <small key={line}> {line}</small>
      ))}
    </td>
  );
}

function AdviceCell({ best, text, afterwards = [] }: Verdict): ReactNode {
  return (
    <td className="advised-cell" data-label="Advised">
      {best && <b>{best}</b>} {text}
      {afterwards.map((line) => (
        <small key={line}> {line}</small>
      ))}
    </td>
  );
}

interface PartProps {
  readonly caster: string;
  readonly frame: Frame;
  readonly rows: readonly Row[];
  readonly label: string;
}

const Part = memo(({ caster, frame: { columns, goal }, rows, label }: PartProps) => (
  <div className="spell-list">
    <table aria-label={label}>
      <thead>
        <tr>
          <th scope="col" data-caster={caster}>
            Spell
          </th>
          {columns.map((column) => (
            <th key={column} scope="col" className="odds-cell">
              {column}
            </th>
          ))}
          {goal?.summary && (
            <th scope="col" className="advised-cell">
              Advised
            </th>
          )}
        </tr>
      </thead>
      {rows.map(({ name, detail, effect, cells, verdict }) => (
        <tbody key={name}>
          <tr>
            <th scope="row">
              <b>{name}</b> <small>{detail}</small>
            </th>
            {columns.map((column, place) => (
              <OddsCell key={column} column={column} cell={cells[place] ?? []} />
            ))}
            {verdict && <AdviceCell {...verdict} />}
          </tr>
          {effect && (
            <tr className="effect">
              <td colSpan={columns.length + (verdict ? 2 : 1)}>
                <small>
                  <bdi>{effect}</bdi>
                </small>
              </td>
            </tr>
          )}
        </tbody>
      ))}
    </table>
  </div>
));

export function Card({ name, frame, parts }: Filled): ReactNode {
  const { profile, note, carried, columns, abreast = 3, boldFigure, goal } = frame;
  return (
    <article
      className={classes("spell-card", columns.length <= MOST_RULED && "ruled")}
      style={{ "--column": `${Math.min(WIDEST, ALL_ODDS / columns.length)}%`, "--abreast": abreast } as object}
    >
      <header>
        <h2>{name}</h2>
        <p>{profile}</p>
        {carried.map((line) => (
          <p key={line}>
            <small>
              <bdi>{line}</bdi>
            </small>
          </p>
        ))}
        {goal?.summary && (
          <p>
            <b>Goal:</b> {goal.summary}
          </p>
        )}
        <p>
          <small>
            {boldFigure && `The bold figure is ${boldFigure}.`} {note}{" "}
            {carried.length > 0 && "Conditions are counted, and items are not."}
          </small>
        </p>
      </header>
      {parts.map((rows, place) => {
        const label = `Spells and their odds${place > 0 ? `, from number ${place * ROWS_A_PART + 1}` : ""}`;
        return <Part key={label} caster={name} frame={frame} rows={rows} label={label} />;
      })}
    </article>
  );
}
