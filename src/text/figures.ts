interface Figure {
  readonly exact: string;
  readonly value: number;
}

/** A chance to a tenth of a percent. Only what is certain reads 100%, and only what is impossible 0%. */
export function percent({ exact, value }: Figure): string {
  if (exact === "0" || exact === "1") return `${value * 100}%`;
  if (value < 0.0005) return "<0.1%";
  return value >= 0.9995 ? ">99.9%" : `${(value * 100).toFixed(1)}%`;
}

export function decimal({ exact, value }: Figure): string {
  return exact.includes("/") ? value.toFixed(2) : exact;
}
