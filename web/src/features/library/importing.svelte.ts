import { call, Refusal } from "../../base/python";
import { navigate } from "../../base/routing/router.svelte";
import { causeOf } from "../../data/library/database";
import { counted } from "../../data/library/words";
import { FileFault, jsonObjects } from "./jsonObjects";
import { mergeEntry, mergePlayer } from "./merging";

export interface Import {
  /** Undefined once it has ended. */
  progress: number | undefined;
  added: number;
  known: number;
  players: number;
  /** The entry that was read last. */
  last: string | undefined;
  problems: string[];
}

/** The running or last import. It goes on when the user leaves the library. */
export const importing = $state<{ current?: Import }>({});

let turn = Promise.resolve();

/** Imports review documents and library exports, and shows the outcome in the library. */
export function importFiles(files: Iterable<File>): Promise<void> {
  const chosen = [...files];
  navigate("#/library");
  return (turn = turn.then(async () => {
    const empty = { added: 0, known: 0, players: 0, last: undefined };
    importing.current = { ...empty, progress: 0, problems: [] };
    const outcome = importing.current;
    for (const file of chosen) {
      await importFile(file, outcome).catch((error: unknown) => {
        const advice = error instanceof FileFault ? "" : " The rest of the file was not imported.";
        outcome.problems.push(`${file.name}: ${causeOf(error)}${advice}`);
      });
    }
    outcome.progress = undefined;
  }));
}

async function importFile(file: File, outcome: Import): Promise<void> {
  let read = 0;
  let promised = 0;
  for await (const text of jsonObjects(file, (fraction) => (outcome.progress = fraction))) {
    read++;
    const record = await call("read_saved", { text }).catch((error: unknown) => {
      if (!(error instanceof Refusal) || error.kind === "LibraryFormatError") throw error;
      outcome.problems.push(`${file.name}, record ${read}: ${error.message}`);
    });
    if (!record) continue;
    if (record.type === "library") promised = read + record.records;
    else if (record.type === "player") {
      await mergePlayer(record);
      outcome.players++;
    } else {
      const { id, isNew } = await mergeEntry(record);
      outcome[isNew ? "added" : "known"]++;
      outcome.last = id;
    }
  }
  if (read === 0) throw new FileFault("It holds no review.");
  if (read < promised) {
    throw new FileFault(`It is cut short: it lacks ${counted(promised - read, "record")}.`);
  }
}
