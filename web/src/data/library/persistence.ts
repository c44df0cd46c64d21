/** Without persistent storage, a browser that is short of room may clear the library. */

export interface Room {
  persistent: boolean;
  bytes: number | undefined;
}

/** Undefined where the browser cannot say, as over plain HTTP. */
export async function room(): Promise<Room | undefined> {
  if (!("storage" in navigator)) return undefined;
  const [persistent, { usage }] = await Promise.all([
    navigator.storage.persisted(),
    navigator.storage.estimate(),
  ]);
  return { persistent, bytes: usage };
}

export async function askToPersist(): Promise<boolean> {
  return "storage" in navigator && navigator.storage.persist();
}
