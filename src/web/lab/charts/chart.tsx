import { type ReactNode, useEffect, useRef } from "react";
import { joined } from "../../../text/words.ts";
import type { Panel } from "./panels.ts";

export function Chart({ panel, about }: { readonly panel: Panel; readonly about: string }): ReactNode {
  const holder = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const element = holder.current as HTMLDivElement;
    let drawnAt = 0;
    let timer: number | undefined;
    const redraw = () => {
      if (element.clientWidth === drawnAt || element.clientWidth === 0) return;
      drawnAt = element.clientWidth;
      element.replaceChildren(...panel.draw(drawnAt));
    };
    // A task for each chart, so that keys are heard in between.
    const observer = new ResizeObserver(() => {
      clearTimeout(timer);
      timer = window.setTimeout(redraw);
    });
    observer.observe(element);
    return () => {
      clearTimeout(timer);
      observer.disconnect();
    };
  }, [panel]);
  const name = joined([about, panel.title, "The table has the figures."], ". ");
  return (
    <div>
      {panel.title && <h3>{panel.title}</h3>}
      <div ref={holder} className="chart" role="img" aria-label={name} />
    </div>
  );
}
