/** A token bucket that holds two seconds' worth. Each call takes one, and gives how many milliseconds it must wait. */
export function rateLimit(perSecond: number, now: () => number = () => performance.now()): () => number {
  let paidUntil = Number.NEGATIVE_INFINITY;
  return () => {
    const at = now();
    paidUntil = Math.max(paidUntil, at - 2000) + 1000 / perSecond;
    return Math.max(0, paidUntil - at);
  };
}
