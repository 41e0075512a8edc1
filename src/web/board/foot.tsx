import { type ReactNode, useEffect, useRef, useState } from "react";
import { flushSync } from "react-dom";
import type { Game } from "../../engine/contract/rule-set.ts";
import { afterPaint } from "../kit/after-paint.ts";
import { FootContext, useTable } from "../table/context.ts";

/** The last part of a board, which a phone has no room for. While it is out of view, it is drawn once the rest is on screen. */
export function Foot({ children }: { readonly children: ReactNode }): ReactNode {
  const at = useTable<Game>();
  const [isInView, setInView] = useState(true);
  const [drawn, setDrawn] = useState({ at, children });
  const isBehind = drawn.at !== at || drawn.children !== children;
  if (isBehind && isInView) setDrawn({ at, children });
  useEffect(() => {
    let isWanted = true;
    if (isBehind) afterPaint().then(() => isWanted && setDrawn({ at, children }));
    return () => {
      isWanted = false;
    };
  });

  const foot = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const watcher = new IntersectionObserver((seen) => setInView(seen.at(-1)?.isIntersecting ?? true));
    if (foot.current) watcher.observe(foot.current);
    return () => watcher.disconnect();
  }, []);

  // It catches up before a button hears of a tap, so none acts on a position that has passed.
  const catchUp = () => isInView || flushSync(() => setInView(true));
  return (
    <div ref={foot} className="stack tight" onClickCapture={catchUp}>
      <FootContext value={drawn.at}>{drawn.children}</FootContext>
    </div>
  );
}
