/** An exact figure, with the nearest float beside it for display. */
export interface Exact {
  /** In lowest terms: "11/50", or "1" for a whole number. */
  readonly exact: string;
  readonly value: number;
}

export function gcd(a: bigint, b: bigint): bigint {
  let [x, y] = [a < 0n ? -a : a, b < 0n ? -b : b];
  while (y !== 0n) [x, y] = [y, x % y];
  return x;
}

export function lcm(a: bigint, b: bigint): bigint {
  return a % b === 0n ? a : (a / gcd(a, b)) * b;
}

export function bitsOf(whole: bigint): number {
  return whole.toString(16).length * 4;
}

function toNumber(numerator: bigint, denominator: bigint): number {
  // Either part alone may be too large for a float, so divide first, keeping more bits than a float holds.
  const shift = Math.max(0, bitsOf(denominator) - bitsOf(numerator) + 96);
  return Number((numerator << BigInt(shift)) / denominator) * 2 ** -(shift >> 1) * 2 ** -(shift - (shift >> 1));
}

export function exactly(numerator: bigint, denominator: bigint): Exact {
  const common = gcd(numerator, denominator);
  const [top, bottom] = [numerator / common, denominator / common];
  return { exact: bottom === 1n ? `${top}` : `${top}/${bottom}`, value: toNumber(top, bottom) };
}

export function choose(n: number, k: number): bigint {
  let ways = 1n;
  for (let taken = 1; taken <= k; taken++) ways = (ways * BigInt(n - k + taken)) / BigInt(taken);
  return ways;
}
