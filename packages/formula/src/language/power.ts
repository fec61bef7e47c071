const MAX_SQUARED_EXPONENT = 1024;

function bySquaring(base: number, exponent: number): number {
  let result = 1;
  for (let square = base, bits = exponent; bits > 0; square *= square, bits >>= 1) if (bits & 1) result *= square;
  return result;
}

/** Engines differ in the last bit of `Math.pow` but never in a product, so whole powers are made of products. */
export function power(base: number, exponent: number): number {
  if (!Number.isInteger(exponent) || Math.abs(exponent) > MAX_SQUARED_EXPONENT) return base ** exponent;
  if (exponent >= 0) return bySquaring(base, exponent);
  const divisor = bySquaring(base, -exponent);
  return Number.isFinite(divisor) ? 1 / divisor : bySquaring(1 / base, -exponent);
}
