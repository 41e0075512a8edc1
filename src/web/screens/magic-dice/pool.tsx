import type { ReactNode } from "react";
import { freeDice, heldDice, poolNotes, schoolOf } from "../../../rules/magic-dice/helpers.ts";
import type { Caster, MagicDice } from "../../../rules/magic-dice/index.ts";
import { span } from "../../../text/ranges.ts";
import { capitalised, counted, possessive } from "../../../text/words.ts";
import { classes } from "../../kit/controls.tsx";
import { Die } from "../../kit/die.tsx";
import { useTable } from "../../table/context.ts";

type Standing = "free" | "committed" | "spent";

const LOOKS = { free: "filled", committed: undefined, spent: "empty" } as const;
const MOST_LARGE_DICE = 6;

function PoolDice({ count, standing }: { readonly count: number; readonly standing: Standing }): ReactNode {
  return span(1, count).map((die) => (
    <span key={die} className={`md-die md-${standing}`}>
      <Die sides={6} look={LOOKS[standing]} />
    </span>
  ));
}

export function Pool({ caster, children }: { readonly caster: Caster; readonly children: ReactNode }): ReactNode {
  const { name, spent, lastResortUsed, dooms } = caster;
  const notes = poolNotes(caster, schoolOf(caster, useTable<MagicDice>().view));
  const groups = [
    { standing: "free", count: freeDice(caster) },
    { standing: "committed", count: heldDice(caster) },
    { standing: "spent", count: spent },
  ] as const;
  const shown = groups.reduce((sum, { count }) => sum + count, 0);
  return (
    <section className="md-pool row spread" aria-label="Pool">
      <div>
        <h2 className="unseen">{possessive(name)} Magic Dice</h2>
        <div className={classes("md-dice", shown > MOST_LARGE_DICE && "md-many")}>
          {groups.map((group) => (
            <PoolDice key={group.standing} {...group} />
          ))}
        </div>
        <p className="md-key faint">
          {groups.map(({ standing, count }) => (
            <span key={standing}>
              <PoolDice count={1} standing={standing} /> <b>{count}</b> {standing}{" "}
            </span>
          ))}
          {notes.map((note) => (
            <span key={note} className="tag">
              {capitalised(note)}
            </span>
          ))}
          {lastResortUsed && <span className="tag">Last resort used</span>}
          {dooms ? <span className="tag bad">{counted(dooms, "Doom")}</span> : null}
        </p>
      </div>
      {children}
    </section>
  );
}
