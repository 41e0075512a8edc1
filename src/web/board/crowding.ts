const present = new Set<Element>();

/**
 * A ref for what takes room from the cast buttons. The table has the class `crowded` for as long as it holds any.
 * `:has()` could say the same, but would have the whole board restyled at every step.
 */
export function crowding(element: HTMLElement | null): (() => void) | undefined {
  if (!element) return undefined;
  const table = element.closest(".table");
  present.add(element);
  table?.classList.add("crowded");
  return () => {
    present.delete(element);
    if (![...present].some((other) => table?.contains(other))) table?.classList.remove("crowded");
  };
}
