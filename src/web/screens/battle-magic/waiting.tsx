import { Bot, Hourglass } from "lucide-react";
import type { ReactNode } from "react";
import { taskOf } from "../../../rules/battle-magic/helpers.ts";
import type { BattleMagic } from "../../../rules/battle-magic/index.ts";
import { possessive } from "../../../text/words.ts";
import { useTable } from "../../table/context.ts";
import { HandCards } from "./cards.tsx";
import { Clash } from "./clash.tsx";
import { InPlay } from "./in-play.tsx";

/** For a device that is not the one to decide. */
export function Waiting(): ReactNode {
  const { view, device, halt } = useTable<BattleMagic>();
  const isThinking = !halt && device.computers.some(({ side }) => side === view.waitingFor);
  return (
    <section className="card stack tight">
      <div role="status">
        {isThinking ? (
          <h2>
            <Bot size={18} className="duel-thinking" /> {view.waitingFor} is thinking…
          </h2>
        ) : (
          <h2>
            <Hourglass size={18} /> Waiting for {view.waitingFor}
          </h2>
        )}
        <p className="faint">It is for them to {taskOf(view)}.</p>
      </div>
      <Clash />
    </section>
  );
}

/** For someone who plays neither side. They see hands only once the game has been revealed. */
export function Watching(): ReactNode {
  const { sides } = useTable<BattleMagic>().view;
  const shown = sides.flatMap(({ name, hand }) => (hand ? [{ title: `${possessive(name)} hand`, hand }] : []));
  return (
    <div className="columns">
      {shown.length === 0 && <Waiting />}
      {shown.map(({ title, hand }) => (
        <section key={title} className="stack tight">
          <h2>{title}</h2>
          <HandCards label={title} hand={hand} />
        </section>
      ))}
      <InPlay />
    </div>
  );
}
