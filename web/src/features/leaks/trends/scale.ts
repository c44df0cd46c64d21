const MOST_GAPS = 4;

/** Round values for a vertical axis, lowest first. Without a `top`, the axis starts at 0. */
export function ticksFor(values: readonly number[], top?: number): number[] {
  const least = top === undefined ? 0 : values.reduce((a, b) => Math.min(a, b), top - 10);
  const most = top ?? values.reduce((a, b) => Math.max(a, b), 2);
  const step = [1, 2, 5, 10, 20, 25].find((size) => (most - least) / size <= MOST_GAPS) ?? 50;
  const [first, last] = [Math.floor(least / step), Math.ceil(most / step)];
  return Array.from({ length: last - first + 1 }, (_, index) => (first + index) * step);
}
