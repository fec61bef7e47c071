/** `n / d`, with `d` above 0. Sums keep a common denominator, and are reduced only to be shown. */
export interface Fraction {
  readonly n: bigint;
  readonly d: bigint;
}

export const ZERO: Fraction = { n: 0n, d: 1n };

export function gcd(a: bigint, b: bigint): bigint {
  let [x, y] = [a, b];
  while (y !== 0n) [x, y] = [y, x % y];
  return x;
}

export function add(a: Fraction, b: Fraction): Fraction {
  if (a.d === b.d) return { n: a.n + b.n, d: a.d };
  const common = gcd(a.d, b.d);
  return { n: a.n * (b.d / common) + b.n * (a.d / common), d: (a.d / common) * b.d };
}

export function multiply(a: Fraction, b: Fraction): Fraction {
  return { n: a.n * b.n, d: a.d * b.d };
}

export function divide(a: Fraction, b: Fraction): Fraction {
  return { n: a.n * b.d, d: a.d * b.n };
}

/** Reduced, and always written `a/b`. */
export function formatFraction({ n, d }: Fraction): string {
  const common = gcd(n, d);
  return `${n / common}/${d / common}`;
}

const SAFE = BigInt(Number.MAX_SAFE_INTEGER);

/** The nearest double, also where `n` or `d` alone is past what a double holds. */
export function toNumber({ n, d }: Fraction): number {
  if (n <= SAFE && n >= -SAFE && d <= SAFE) return Number(n) / Number(d);
  const shift = 4 * (d.toString(16).length - n.toString(16).length) + 128;
  const scaled = shift >= 0 ? (n << BigInt(shift)) / d : n / (d << BigInt(-shift));
  return Number(scaled) * 2 ** -128 * 2 ** (128 - shift);
}
