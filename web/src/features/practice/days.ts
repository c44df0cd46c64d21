const DAY = 86_400_000;
const RELATIVE = new Intl.RelativeTimeFormat("en", { numeric: "auto" });

/** `tomorrow`, `in 3 days`: by the calendar, not by hours. */
export function whenDue(due: number, now = Date.now()): string {
  const midnight = (time: number): number => new Date(time).setHours(0, 0, 0, 0);
  return RELATIVE.format(Math.round((midnight(due) - midnight(now)) / DAY), "day");
}
