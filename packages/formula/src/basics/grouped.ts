/** A number with its thousands marked, and at most this many decimals: `1,234.5`. */
export function grouped(value: number | bigint, decimals = 0): string {
  if (value < 1000 && value > -1000 && Number.isInteger(value)) return String(value);
  // The first use of a locale takes milliseconds, which most commands need not spend.
  return typeof value === "bigint" || Number.isSafeInteger(value)
    ? String(value).replace(/\B(?=(\d{3})+$)/g, ",")
    : value.toLocaleString("en-US", { maximumFractionDigits: Math.min(decimals, 20) });
}
