let painted: Promise<void> | undefined;

/** Settles once what has been drawn is on screen. In a tab that is hidden, that is when it is next shown. */
export function afterPaint(): Promise<void> {
  painted ??= new Promise((resolve) => {
    requestAnimationFrame(() => {
      painted = undefined;
      setTimeout(resolve);
    });
  });
  return painted;
}
