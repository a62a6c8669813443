export function quantile(values: number[], share: number): number {
  const sorted = values.toSorted((first, second) => first - second);
  return sorted[Math.round((sorted.length - 1) * share)] ?? NaN;
}

export const median = (values: number[]): number => quantile(values, 0.5);

/** The median, with the least and the greatest in brackets. */
export function summary(values: number[]): string {
  const [middle, least, greatest] = [0.5, 0, 1].map((share) => Math.round(quantile(values, share)));
  return `${middle} (${least}–${greatest})`;
}
