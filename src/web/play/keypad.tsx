import { Delete } from "lucide-react";
import { type KeyboardEvent, type ReactNode, useEffectEvent, useLayoutEffect, useRef, useState } from "react";
import type { Dice } from "../../chance/chance.ts";
import type { Entered } from "../../chance/entered.ts";
import type { WantedCards } from "../../engine/table/attempt.ts";
import { span } from "../../text/ranges.ts";
import { capitalised, spaced } from "../../text/words.ts";
import { Button } from "../kit/controls.tsx";
import { Die } from "../kit/die.tsx";
import { Notice } from "../kit/notice.tsx";
import { plainWords } from "../kit/plain-words.ts";
import { ended, erased, NOTHING, type Sofar, typed, widthOf, withFace } from "./typing.ts";

const MOST_KEYS = 20;

interface EntryProps<Wanted> {
  readonly wanted: Wanted;
  /** Keys that were typed while the last roll was being stored. The next pad takes what it needs of them. */
  readonly typedAhead: string[];
  onEnter(entered: Entered): Promise<void>;
}

interface PadProps extends EntryProps<Dice | WantedCards> {
  readonly keys: readonly string[];
  readonly className: string;
  press?(sofar: Sofar, key: string): Sofar;
  slots(sofar: Sofar): ReactNode;
}

/** Takes a face for each die, tapped or typed, and then moves on by itself. */
function Pad({ wanted, keys, className, press = withFace, slots, typedAhead, onEnter }: PadProps): ReactNode {
  const [sofar, setSofar] = useState(NOTHING);
  // The focus is on no key, or Enter would press it.
  const pad = useRef<HTMLFieldSetElement>(null);

  const isFull = ({ faces }: Sofar) => faces.length === wanted.count;
  const change = (next: Sofar) => {
    if (isFull(sofar)) return;
    setSofar(next);
    if (isFull(next)) onEnter(next.faces).then(() => setSofar(NOTHING));
  };
  const afterKey = (before: Sofar, key: string) =>
    key === "Backspace" ? erased(before) : "sides" in wanted ? typed(before, key, wanted) : null;
  const begin = useEffectEvent(() => {
    pad.current?.focus();
    let next = NOTHING;
    while (typedAhead.length > 0 && !isFull(next)) next = afterKey(next, typedAhead.shift() ?? "") ?? next;
    change(next);
  });
  useLayoutEffect(() => begin(), []);
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (isFull(sofar) && !event.repeat) typedAhead.push(event.key);
    const next = afterKey(sofar, event.key);
    if (!next) return;
    event.preventDefault();
    pad.current?.focus();
    if (!event.repeat) change(next);
  };
  const isEmpty = sofar.faces.length === 0 && !sofar.begun;
  return (
    <fieldset
      ref={pad}
      className="stack pad"
      aria-label="Keypad"
      tabIndex={-1}
      data-first
      data-repeats
      onKeyDown={onKeyDown}
    >
      {sofar.fault && <Notice>{plainWords(sofar.fault)}</Notice>}
      <div className="row spread">
        <output className="row slots" aria-label="Entered so far">
          {slots(sofar)}
        </output>
        <Button
          look="quiet"
          aria-label="Take back the last"
          aria-disabled={isEmpty}
          onClick={() => change(erased(sofar))}
        >
          <Delete />
        </Button>
      </div>
      <div className={className}>
        {keys.map((key) => (
          <Button key={key} onClick={() => change(press(sofar, key))}>
            {key}
          </Button>
        ))}
      </div>
    </fieldset>
  );
}

function Slot({ sides, shown, blank }: { sides: number; shown: string | undefined; blank?: string }): ReactNode {
  const face = shown ? Number(shown) || shown : blank;
  return <Die sides={sides} size={44} face={face} look={shown ? "filled" : "empty"} label={shown} />;
}

/** The places of the roller's own dice, and then of those that each source lends. */
function handfulsOf({ count, lent = [] }: Dice): { first: number; last: number; source: string }[] {
  const own = lent.reduce((left, some) => left - some.count, count);
  let next = 0;
  return [...(own > 0 ? [{ count: own, source: "own" }] : []), ...lent].map(({ count: size, source }) => {
    next += size;
    return { first: next - size, last: next - 1, source };
  });
}

function FaceKeys(props: EntryProps<Dice>): ReactNode {
  const { count, sides, extra = 0, lent = [] } = props.wanted;
  const slots = ({ faces, begun }: Sofar) => {
    const shown = begun ? [...faces, `${begun}…`] : faces;
    return handfulsOf(props.wanted).map(({ first, last, source }) => (
      <span key={first}>
        <span className="row">
          {span(first, last).map((place) => (
            <Slot key={place} sides={sides} shown={shown[place]} blank={place >= count - extra ? "+" : undefined} />
          ))}
        </span>
        {lent.length > 0 && <small className="faint">{capitalised(source)}</small>}
      </span>
    ));
  };
  // A typed "1" that might have become 10 is a face of its own once a key is tapped.
  const press = (sofar: Sofar, face: string) => {
    const next = ended(sofar, sides);
    return next.faces.length < count ? withFace(next, face) : next;
  };
  const columns = sides % 5 === 0 ? "five" : sides % 4 === 0 ? "four" : "three";
  return (
    <>
      {extra > 0 && lent.length === 0 && <p className="faint">Enter the extra die last.</p>}
      <Pad {...props} keys={span(1, sides).map(String)} className={`keys ${columns}`} press={press} slots={slots} />
    </>
  );
}

/** A die too large for a key to each face is entered by its digits, as percentile dice are read. */
function DigitKeys(props: EntryProps<Dice>): ReactNode {
  const { count, sides } = props.wanted;
  const width = widthOf(sides);
  const press = ({ faces, begun }: Sofar, digit: string) => {
    const next = { faces, begun: begun + digit };
    return next.begun.length < width ? next : ended(next, sides);
  };
  const slots = ({ faces, begun }: Sofar) => {
    const digits = faces.map((face) => face.padStart(width, "0").slice(-width)).join("") + begun;
    return span(0, count * width - 1).map((place) => <Slot key={place} sides={10} shown={digits[place]} />);
  };
  return (
    <>
      <p className="faint">
        {sides === 100
          ? "The tens, then the units. 0 and 0 is 100."
          : `${width} digits for each die, as in ${"7".padStart(width, "0")}.`}
      </p>
      <Pad {...props} keys={[...span(1, 9), 0].map(String)} className="keys five" press={press} slots={slots} />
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

export function CardKeypad(props: EntryProps<WantedCards>): ReactNode {
  const { count, kinds } = props.wanted;
  const keys = kinds.map((kind) => spaced(kind).split(" ").map(capitalised).join(" "));
  const slots = ({ faces }: Sofar) =>
    span(0, count - 1).map((place) => (
      <span key={place} className="tag">
        {faces[place] ?? `Card ${place + 1}`}
      </span>
    ));
  return <Pad {...props} keys={keys} className="grid" slots={slots} />;
}
