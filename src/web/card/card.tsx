import { memo, type ReactNode } from "react";
import type { Frame, Row, Verdict } from "./figures.ts";
import { type Filled, ROWS_A_PART } from "./use-card.ts";

function OddsCell({ figures: [first, ...others] }: { readonly figures: Row["cells"][number] }): ReactNode {
  return (
    <td>
      <b>{first?.shown ?? "–"}</b>
      {others.map(({ shown, word }) => (
        <small key={word}>
          {" "}
          {shown} {word}
        </small>
      ))}
    </td>
  );
}

function AdviceCell({ best, text, afterwards }: Verdict): ReactNode {
  return (
    <td className="advised-cell">
      {best && <b>{best}</b>} {text} {best && <small>{afterwards}</small>}
    </td>
  );
}

interface PartProps {
  readonly frame: Frame;
  readonly rows: readonly Row[];
  readonly label: string;
}

const Part = memo(({ frame: { columns, goal }, rows, label }: PartProps) => (
  // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls sideways on a phone
  <section className="sideways" tabIndex={0} aria-label={label}>
    <table>
      <thead>
        <tr>
          <th scope="col">Spell</th>
          {columns.map((column) => (
            <th key={column} scope="col">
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
              <OddsCell key={column} figures={cells[place] ?? []} />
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
  </section>
));

/** A page holds this many spells at full size. More are shrunk to fit, down to a size that can still be read. */
const ROWS_A_PAGE = 15;
const SMALLEST = 0.4;
/** The room that is allowed for an effect. Long ones run on to another page, since cutting one could change its meaning. */
const ROWS_AN_EFFECT = 0.25;

export function Card({ name, frame, parts }: Filled): ReactNode {
  const { profile, note, carried, boldFigure, spells, effects, goal } = frame;
  const scale = Math.max(SMALLEST, Math.min(1, ROWS_A_PAGE / (spells + carried.length + effects * ROWS_AN_EFFECT)));
  return (
    <article className="spell-card stack" style={{ "--scale": scale } as object}>
      <div>
        <h2>{name}</h2>
        <p>{profile}</p>
        {carried.map((line) => (
          <p key={line}>
            <small>
              <bdi>{line}</bdi>
            </small>
          </p>
        ))}
      </div>
      {parts.map((rows, place) => {
        const label = `Spells and their odds${place > 0 ? `, from number ${place * ROWS_A_PART + 1}` : ""}`;
        return <Part key={label} frame={frame} rows={rows} label={label} />;
      })}
      <p className="faint">
        {boldFigure && `The bold figure is ${boldFigure}.`} {note}{" "}
        {carried.length > 0 && "Conditions are counted, and items are not."}{" "}
        {goal?.summary && `The goal of the advice: ${goal.summary}`}
      </p>
    </article>
  );
}
