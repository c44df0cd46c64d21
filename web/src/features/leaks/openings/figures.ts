export function percent(value: number | null): string {
  return value === null ? "–" : `${String(Math.round(value))}%`;
}
