/** An exact figure, with the nearest float beside it for display. */
export interface Exact {
  /** In lowest terms: "11/50", or "1" for a whole number. */
  readonly exact: string;
  readonly value: number;
}

export interface Fraction {
  readonly top: bigint;
  readonly bottom: bigint;
}

export const SAFE = BigInt(Number.MAX_SAFE_INTEGER);

export function gcd(a: bigint, b: bigint): bigint {
  let x = a < 0n ? -a : a;
  let y = b < 0n ? -b : b;
  while (y !== 0n) {
    const rest = x % y;
    x = y;
    y = rest;
  }
  return x;
}

export function lcm(a: bigint, b: bigint): bigint {
  return a === b || a % b === 0n ? a : (a / gcd(a, b)) * b;
}

export function bitsOf(whole: bigint): number {
  return whole.toString(16).length * 4;
}

/** Near enough for a number too large for a float. */
export function log2(whole: bigint): number {
  return Math.min(Math.log2(Number(whole)), bitsOf(whole));
}

export function reduced(top: bigint, bottom: bigint): Fraction {
  const common = gcd(top, bottom);
  return { top: top / common, bottom: bottom / common };
}

function toNumber({ top, bottom }: Fraction): number {
  if (bottom <= SAFE && top <= SAFE && top >= -SAFE) return Number(top) / Number(bottom);
  // Either part alone may be too large for a float, so divide first, keeping more bits than a float holds.
  const shift = Math.max(0, bitsOf(bottom) - bitsOf(top) + 96);
  return Number((top << BigInt(shift)) / bottom) * 2 ** -(shift >> 1) * 2 ** -(shift - (shift >> 1));
}

/** For a fraction that is in lowest terms already. */
export function exactOf(lowest: Fraction): Exact {
  return { exact: lowest.bottom === 1n ? `${lowest.top}` : `${lowest.top}/${lowest.bottom}`, value: toNumber(lowest) };
}

export function exactly(top: bigint, bottom: bigint): Exact {
  return exactOf(reduced(top, bottom));
}

export function fractionOf({ exact }: Exact): Fraction {
  const [top = 0n, bottom = 1n] = exact.split("/").map(BigInt);
  return { top, bottom };
}

export function minus(a: Fraction, b: Fraction): Exact {
  return exactly(a.top * b.bottom - b.top * a.bottom, a.bottom * b.bottom);
}

export function isAbove(a: Fraction, b: Fraction): boolean {
  return a.top * b.bottom > b.top * a.bottom;
}

export function choose(n: number, k: number): bigint {
  let ways = 1n;
  for (let taken = 1; taken <= k; taken++) ways = (ways * BigInt(n - k + taken)) / BigInt(taken);
  return ways;
}
