/** The filter lives in the address, so that Back from a game returns to the same plots. */

import type { GameSummary, PlayerGame, TrendFilter } from "../../../base/python/types";
import { navigate } from "../../../base/routing/router.svelte";
import { settings } from "../../../base/settings/settings";

export const SPEEDS = {
  bullet: "Bullet",
  blitz: "Blitz",
  rapid: "Rapid",
  classical: "Classical",
  daily: "Daily",
  unknown: "Unknown",
} satisfies Record<GameSummary["speed"], string>;

export function filterOf(query: URLSearchParams, games: readonly PlayerGame[]): TrendFilter {
  const among = <T>(key: string, known: readonly T[]) => known.find((x) => x === query.get(key));
  const day = (key: string) => /^\d{4}-\d\d-\d\d$/.exec(query.get(key) ?? "")?.[0] ?? null;
  const used = games.map(({ summary }) => summary.rulebook);
  const usual = used.includes(settings.rulebook) ? undefined : used.at(-1);
  return {
    rulebook: among("rulebook", used) ?? usual ?? settings.rulebook,
    speed:
      among(
        "speed",
        games.map(({ summary }) => summary.speed),
      ) ?? null,
    color: among("color", ["white", "black"] as const) ?? null,
    since: day("since"),
    until: day("until"),
  };
}

export function setFilter(query: URLSearchParams, key: keyof TrendFilter, value: string): void {
  const next = new URLSearchParams(query);
  if (value) next.set(key, value);
  else next.delete(key);
  navigate(`#/leaks/trends?${next.toString()}`, { replace: true });
}
