import { memo, type ReactNode, useDeferredValue, useEffect, useRef, useState } from "react";
import type { Game } from "../../engine/contract/rule-set.ts";
import { isSame } from "../../engine/data/patch.ts";
import type { Screen } from "../screens/screen.ts";
import { CopyCaster } from "../spells/copy-caster.tsx";
import { type AtTable, TableContext } from "../table/context.ts";

interface BoardProps {
  readonly at: AtTable<Game>;
  readonly screen: Screen;
  readonly length: number;
  /** A caster or a spell was picked, or a switch turned. */
  onChoice(): void;
}

const Contents = memo(({ screen }: Pick<BoardProps, "screen">) => (
  <>
    <screen.Board />
    <CopyCaster whileEmpty />
  </>
));

/**
 * The table as the board has it. A step is drawn in the background, so that a slow phone shows its dice in the log first.
 * A tap meanwhile does what the board shows, if the table still allows it.
 */
function useDrawn(at: AtTable<Game>, length: number) {
  const [drawn, setDrawn] = useState({ at, length });
  // It never waits for a new seat, which would see the last one's hand, or while a step is being changed on its roll.
  const mayWait = isSame(drawn.at.seat, at.seat) && !drawn.at.amended && !at.amended;
  const isBehind = useDeferredValue(length) !== length && drawn.length !== length && mayWait;
  if (!isBehind && drawn.at !== at) setDrawn({ at, length });
  return { drawn, isBehind };
}

/** Holds a rule set's screen, and keeps the player's place on it from one step to the next. */
export function Board({ at, screen, length, onChoice }: BoardProps): ReactNode {
  const { drawn, isBehind } = useDrawn(at, length);

  // A button that a step removes takes the focus with it. The keyboard then goes on from the choice that is waiting, or else the board.
  const board = useRef<HTMLElement>(null);
  useEffect(() => {
    if (isBehind || document.activeElement !== document.body) return;
    const place = board.current?.querySelector<HTMLElement>(".card.urgent") ?? board.current;
    place?.setAttribute("tabindex", "-1");
    place?.focus({ preventScroll: true });
  });

  // The story of a step can rise over the button that was just pressed, which may be wanted again.
  const pressed = useRef<Element>(null);
  useEffect(() => {
    if (drawn.length > 0) pressed.current?.scrollIntoView({ block: "nearest" });
    // The next step may be someone else's, which must not move the board.
    pressed.current = null;
  }, [drawn.length]);

  return (
    <main
      ref={board}
      className="board stack"
      tabIndex={-1}
      aria-busy={isBehind}
      onChange={onChoice}
      onClickCapture={({ target }) => {
        pressed.current = (target as Element).closest("button");
      }}
    >
      <TableContext value={drawn.at}>
        <Contents screen={screen} />
      </TableContext>
    </main>
  );
}
