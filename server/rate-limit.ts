const minute = 60_000;

/** Counts a request, and gives the seconds that its sender must wait: 0 within the limit. */
export type RateLimit = (address: string) => number;

export function createRateLimit(perMinute: number): RateLimit {
  const counts = new Map<string, number>();
  let windowEnd = 0;

  return (address) => {
    const now = performance.now();
    if (now >= windowEnd) {
      counts.clear();
      windowEnd = now + minute;
    }
    const count = (counts.get(address) ?? 0) + 1;
    counts.set(address, count);
    return count > perMinute ? Math.ceil((windowEnd - now) / 1000) : 0;
  };
}
