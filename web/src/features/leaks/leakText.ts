import type { Leak } from "../../base/python/types";
import { filtered } from "../../data/filters/filter";

export function points(value: number): string {
  return value > 0 && value < 0.005 ? "<0.01" : value.toFixed(2);
}

export function leakHref({ id }: Leak, query: URLSearchParams, by = ""): string {
  return filtered(`#/leaks/${encodeURIComponent(id)}`, query, { by });
}

export function sampleOf({ evidence, rate }: Leak): string {
  return rate ? `${evidence}, ${rate.text}` : evidence;
}
