import { Delete } from "lucide-react";
import { type KeyboardEvent, type ReactNode, useState } from "react";
import type { Dice } from "../../chance/chance.ts";
import type { Entered } from "../../chance/entered.ts";
import type { WantedCards } from "../../engine/attempt.ts";
import { span } from "../../text/ranges.ts";
import { capitalised, spaced } from "../../text/words.ts";
import { Button } from "../kit/controls.tsx";
import { Die } from "../kit/die.tsx";

const MOST_KEYS = 20;

interface Key {
  readonly label: string;
  /** What presses it on a keyboard. */
  readonly typed?: string;
}

interface PadProps {
  readonly keys: readonly Key[];
  readonly count: number;
  readonly className: string;
  slot(pressed: string | undefined, index: number): ReactNode;
  onDone(pressed: readonly string[]): void;
}

/** Takes `count` presses, and then moves on by itself. */
function Pad({ keys, count, className, slot, onDone }: PadProps): ReactNode {
  const [pressed, setPressed] = useState<readonly string[]>([]);
  // On a d20, a "1" may be the start of 12.
  const [begun, setBegun] = useState("");
  const press = (label: string) => {
    setBegun("");
    const next = [...pressed, label];
    setPressed(next.length === count ? [] : next);
    if (next.length === count) onDone(next);
  };
  const shown = begun ? [...pressed, `${begun}…`] : pressed;
  const erase = () => (begun ? setBegun("") : setPressed(pressed.slice(0, -1)));
  const onKeyDown = (event: KeyboardEvent) => {
    const { key } = event;
    const [match, ...others] = keys.filter(({ typed }) => typed?.startsWith(begun + key));
    if (match && others.length === 0) press(match.label);
    else if (match) setBegun(begun + key);
    else if (key === "Backspace") erase();
    else if (begun && (key === "Enter" || key === " ")) {
      // Or else it would press whichever key has the focus.
      event.preventDefault();
      press(begun);
    }
  };
  return (
    <fieldset className="stack" aria-label="Keypad" onKeyDown={onKeyDown}>
      <div className="row spread">
        <output className="row" aria-label="Entered so far">
          {span(0, count - 1).map((index) => slot(shown[index], index))}
        </output>
        <Button look="quiet" aria-label="Take back the last" aria-disabled={shown.length === 0} onClick={erase}>
          <Delete />
        </Button>
      </div>
      <div className={className}>
        {keys.map(({ label }, index) => (
          <Button
            key={label}
            data-first={index === 0 || undefined}
            autoFocus={index === 0}
            onClick={() => press(label)}
          >
            {label}
          </Button>
        ))}
      </div>
    </fieldset>
  );
}

interface EntryProps<Wanted> {
  readonly wanted: Wanted;
  onEnter(entered: Entered): void;
}

function FaceKeys({ wanted: { count, sides, extra = 0 }, onEnter }: EntryProps<Dice>): ReactNode {
  const keys = span(1, sides).map((face) => ({ label: `${face}`, typed: `${sides === 10 ? face % 10 : face}` }));
  const slot = (pressed: string | undefined, index: number) => (
    <Die
      key={index}
      sides={sides}
      size={44}
      face={pressed ? Number(pressed) || pressed : index >= count - extra ? "+" : undefined}
      look={pressed ? "filled" : "empty"}
      label={pressed}
    />
  );
  const columns = sides % 5 === 0 ? "five" : sides % 4 === 0 ? "four" : "three";
  return (
    <>
      {extra > 0 && <p className="faint">Enter the extra die last.</p>}
      <Pad keys={keys} count={count} className={`keys ${columns}`} slot={slot} onDone={onEnter} />
    </>
  );
}

/** A die too large for a key to each face is entered by its digits, as percentile dice are read. */
function DigitKeys({ wanted: { count, sides }, onEnter }: EntryProps<Dice>): ReactNode {
  const width = `${sides === 100 ? 99 : sides}`.length;
  const keys = [...span(1, 9), 0].map((digit) => ({ label: `${digit}`, typed: `${digit}` }));
  const slot = (pressed: string | undefined, index: number) => (
    <Die key={index} sides={10} size={44} face={pressed} look={pressed ? "filled" : "empty"} label={pressed} />
  );
  const join = (digits: readonly string[]) =>
    span(0, count - 1).map((die) => digits.slice(die * width, (die + 1) * width).join(""));
  return (
    <>
      <p className="faint">
        {sides === 100
          ? "The tens, then the units. 0 and 0 is 100."
          : `${width} digits for each die, as in ${"7".padStart(width, "0")}.`}
      </p>
      <Pad
        keys={keys}
        count={count * width}
        className="keys five"
        slot={slot}
        onDone={(digits) => onEnter(join(digits))}
      />
    </>
  );
}

export function DiceKeypad(props: EntryProps<Dice>): ReactNode {
  const results = [...new Set(props.wanted.results)];
  return (
    <>
      {props.wanted.sides > MOST_KEYS ? <DigitKeys {...props} /> : <FaceKeys {...props} />}
      {results.length > 0 && (
        <fieldset className="grid" aria-label="Or what the special die shows">
          {results.map((result) => (
            <Button key={result} onClick={() => props.onEnter(result)}>
              {result}
            </Button>
          ))}
        </fieldset>
      )}
    </>
  );
}

export function CardKeypad({ wanted: { count, kinds }, onEnter }: EntryProps<WantedCards>): ReactNode {
  const keys = kinds.map((kind) => ({ label: spaced(kind).split(" ").map(capitalised).join(" ") }));
  const slot = (pressed: string | undefined, index: number) => (
    <span key={index} className="tag">
      {pressed ?? `Card ${index + 1}`}
    </span>
  );
  return <Pad keys={keys} count={count} className="grid" slot={slot} onDone={onEnter} />;
}
