/** A ref for what must be seen at once. Its foot is aligned, so that the pool above it shows too when both fit. */
export function bringIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: "end" });
}
