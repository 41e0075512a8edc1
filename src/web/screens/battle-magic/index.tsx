import { type ReactNode, useEffect, useLayoutEffect, useRef } from "react";
import type { BattleMagic, Event } from "../../../rules/battle-magic/index.ts";
import { KeepChoices } from "../../board/choices.tsx";
import { useTable } from "../../table/context.ts";
import type { Screen, Tone } from "../screen.ts";
import { Draw, Escape, Keep, MoreDispelling, Rebound, Winds } from "./answers.tsx";
import { Army } from "./army.tsx";
import { Cast } from "./cast.tsx";
import { Coaching } from "./coaching.tsx";
import { Counter } from "./counter.tsx";
import { Cover, HandOver } from "./cover.tsx";
import { Reinforce, RollCounter } from "./reinforce.tsx";
import { holderOf, type Seated } from "./seat.ts";
import { Track } from "./track.tsx";
import { Turn } from "./turn.tsx";
import { Waiting, Watching } from "./waiting.tsx";
import "./battle-magic.css";

function Decision({ side }: Seated): ReactNode {
  const { view, takeSeat, halt } = useTable<BattleMagic>();
  const { step, justSlain, waitingFor } = view;
  if (step.type === "reinforce" && halt?.move?.type === "reinforce")
    return <RollCounter side={side} step={step} move={halt.move} />;
  if (side.name !== waitingFor)
    return takeSeat ? (
      <HandOver side={side} takeSeat={takeSeat} />
    ) : (
      <Turn side={side}>
        <Waiting />
      </Turn>
    );
  if (justSlain !== null) return <Escape side={side} wizard={justSlain} />;
  switch (step.type) {
    case "winds":
      return <Winds side={side} />;
    case "draw":
      return <Draw side={side} count={step.count} />;
    case "cast":
      return <Cast side={side} />;
    case "counter":
      return <Counter side={side} step={step} />;
    case "reinforce":
      return <Reinforce side={side} step={step} />;
    case "rebound":
      return <Rebound side={side} step={step} />;
    case "dispel":
      return <MoreDispelling side={side} />;
    case "keep":
      return <Keep side={side} />;
  }
}

/** From the top of the board, unless a long log would then hide the buttons that answer. */
function showDecision(top: HTMLElement | null): void {
  const board = top?.closest("main");
  const answers = board?.querySelector(".duel-answers") ?? board?.querySelector(".duel-phase + * .button.primary");
  for (const part of [top, answers]) part?.scrollIntoView({ block: "nearest" });
}

function Board(): ReactNode {
  const { table, view, seat, takeSeat, rolling, halt } = useTable<BattleMagic>();
  const holder = holderOf(view);
  const isRollingAcross = rolling !== null && table.rules.isRolledByOpponent?.(rolling) === true;

  // A side that is renamed loses its seat, and the log would go on telling its secrets behind the cover.
  // The cover also comes down for the other side's die, and stays, since they may have the device when it is entered.
  useLayoutEffect(() => {
    if ((!holder || isRollingAcross) && seat !== "spectator") takeSeat?.("spectator");
  });

  const top = useRef<HTMLDivElement>(null);
  const picture = JSON.stringify([holder?.name, view.step, view.justSlain, holder?.hand]);
  useEffect(() => {
    if (picture || halt) showDecision(top.current);
  }, [picture, halt]);

  return (
    <KeepChoices casters={view.sides}>
      <div ref={top} className="duel-phase">
        <Track>{holder && <Coaching key={holder.name} side={holder.name} />}</Track>
      </div>
      {/* What has been picked lasts for as long as the decision and the hand do, whatever else happens. */}
      {holder && <Decision key={picture} side={holder} />}
      {!holder && (takeSeat ? <Cover takeSeat={takeSeat} isRolling={isRollingAcross} /> : <Watching />)}
      <div className="columns duel-armies">
        <Army index={0} />
        <Army index={1} />
      </div>
    </KeepChoices>
  );
}

const TONES: Partial<Record<Event["type"], Tone>> = {
  cast: "good",
  escaped: "good",
  stopped: "bad",
  "spell-ended": "bad",
  destroyed: "peril",
  "level-lost": "peril",
  "may-escape": "peril",
  slain: "peril",
};

export const screen: Screen<BattleMagic> = {
  Board,
  needsRoom: ({ step }) => step.type === "counter",
  toneOf: ({ type }) => TONES[type],
  markOf(_face, { id }, events) {
    const stops = events.some((event) => event.type === "counter-roll" && event.roll === id && event.succeeded);
    return stops ? { look: "filled", word: "stops the spell" } : undefined;
  },
};
