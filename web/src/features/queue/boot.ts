import { onChange } from "../../data/library/changes";
import { runner, wake } from "./runner.svelte";

export default function boot(): void {
  onChange("queue", () => void wake());
  // Deleting games may have made room on a full disk.
  onChange("entries", () => {
    if (runner.halted) void wake();
  });
  void wake();
}
