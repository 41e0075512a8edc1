import { Hand, Skull, Sparkles, X } from "lucide-react";
import type { ReactNode } from "react";
import type { Rolled } from "../../chance/chance.ts";
import type { Game } from "../../engine/contract/rule-set.ts";
import type { Told } from "../../engine/table/story.ts";
import { classes } from "../kit/controls.tsx";
import { Die } from "../kit/die.tsx";
import type { DieMark, Screen, Tone } from "../screens/screen.ts";

const SIGNS: Readonly<Record<Tone, ReactNode>> = {
  good: <Sparkles size={17} className="good" />,
  bad: <X size={17} />,
  peril: <Skull size={17} className="bad" />,
};

interface RollViewProps {
  readonly rolled: Rolled;
  markOf?(face: number, place: number): DieMark | undefined;
}

export function RollView({ rolled, markOf }: RollViewProps): ReactNode {
  if (!("faces" in rolled) || rolled.byResult) return null;
  const dice = rolled.faces.map((face, place) => ({ face, place, mark: markOf?.(face, place) }));
  const keys = new Map(dice.flatMap(({ mark }) => (mark ? [[mark.word, mark.look]] : [])));
  const spoken = dice.map(({ face, mark }) => (mark ? `${face} (${mark.word})` : face)).join(", ");
  return (
    <span className="roll" role="img" aria-label={`${rolled.label}: ${spoken}`}>
      {dice.map(({ face, place, mark }) => (
        <Die key={place} sides={rolled.sides} face={face} look={mark?.look} size={32} />
      ))}
      {[...keys].map(([word, look]) => (
        <small key={word} className="faint key">
          <Die sides={rolled.sides} look={look} size={11} /> {word}
        </small>
      ))}
    </span>
  );
}

export interface EntryViewProps {
  readonly told: Told;
  readonly screen: Screen;
  /** The step that this one undoes, which a phone has no room to show beside it. */
  readonly takenBack?: Told;
  readonly isUndone?: boolean;
  readonly options?: Game["options"];
}

export function EntryView({
  told: { number, rolls, events, sentences, redoes },
  screen,
  takenBack,
  isUndone,
  options,
}: EntryViewProps): ReactNode {
  const lines = sentences.map((sentence, place) => ({
    sentence,
    place,
    tone: events[place] && screen.toneOf(events[place]),
  }));
  const shown = rolls.flatMap((rolled, id) => (rolled ? [{ rolled, id }] : []));
  const isEntered = shown.some(({ rolled }) => rolled.source === "entered");
  return (
    <div className={classes("entry", isUndone && "undone")}>
      <span className="number">{number}</span>
      <div className="stack">
        {(isUndone || isEntered || redoes || shown.some(({ rolled }) => "faces" in rolled)) && (
          <div className="row">
            {shown.map(({ rolled, id }) => (
              <RollView
                key={id}
                rolled={rolled}
                markOf={(face, place) =>
                  "faces" in rolled ? screen.markOf?.(face, { id, dice: rolled, place }, events, options) : undefined
                }
              />
            ))}
            {isEntered && (
              <span className="tag">
                <Hand size={12} /> entered
              </span>
            )}
            {redoes && <span className="tag">step {redoes} redone</span>}
            {isUndone && <span className="tag">undone</span>}
          </div>
        )}
        {lines.map(({ sentence, place, tone }) => (
          <p key={place} className={classes("sentence", tone && (tone === "peril" ? "peril" : "verdict"))}>
            {tone && SIGNS[tone]} {sentence}
          </p>
        ))}
        {takenBack && <s className="faint clipped">{takenBack.sentences[0]}</s>}
      </div>
    </div>
  );
}
