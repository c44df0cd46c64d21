// The searches of the commonest opening positions, which tools/opening_searches.py writes.
import { engine } from "../../base/python/generated/runtime.json";
import type { Result } from "../../base/python/types";
import address from "./opening-searches.json?url";

interface Shipped {
  engine: string;
  results: Partial<Record<string, Result>>;
}

let results: Shipped["results"] = {};

/** No review waits for them: they only save time, as the engine gives the same results. */
export async function loadShipped(): Promise<void> {
  try {
    const shipped: Shipped = await (await fetch(address)).json();
    if (shipped.engine === engine.id) results = shipped.results;
  } catch (error) {
    console.warn("The shipped opening searches cannot be read.", error);
  }
}

/** The result as JSON, if there is one. */
export function readShipped(key: string): string | undefined {
  return results[key] && JSON.stringify(results[key]);
}
