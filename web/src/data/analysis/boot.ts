import { startEngine } from "../../base/engine/startEngine";
import { loadShipped } from "./shipped";

/** Starts Python and the engines side by side, while the player is still looking for a game. */
export default function boot(): void {
  // Someone who only opens a shared review may never need the download.
  if (/\/r\/[^/]+$/.test(location.pathname)) return;
  void loadShipped();
  startEngine().catch(() => {}); // `startup.error` says why, and a review tries again.
}
