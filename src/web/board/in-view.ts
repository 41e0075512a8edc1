import { useEffect } from "react";

let inView: string | undefined;

/** Whose tab is open on the board. The table's menu is outside the board, and so cannot be told by a context. */
export function casterInView(): string | undefined {
  return inView;
}

export function useCasterInView(name: string | undefined): void {
  useEffect(() => {
    inView = name;
    return () => {
      inView = undefined;
    };
  }, [name]);
}
