import { call } from "../../base/python";
import type { Calls } from "../../base/python/types";
import type { History } from "../../data/players/history";
import { keptReport } from "../../data/players/kept.svelte";

type Name = "report_leaks" | "report_openings" | "report_clock";

/** For a component: one of Python's reports on a player's games. */
export function reportOf<N extends Name>(name: N, history: () => History) {
  return keptReport<Calls[N]["result"]>(() => {
    const { player, key, entries, games } = history();
    const make = async () => call<Name>(name, { games: await games() });
    return { kind: `${name} ${player.id}`, key, ids: entries.map(({ id }) => id), make };
  });
}
