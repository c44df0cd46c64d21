/** Saves a file. The name may come from a game's tags, so it is made safe for any file system. */
export function download(name: string, content: BlobPart, type = "application/octet-stream"): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name.replace(/[^\p{L}\p{M}\p{N}._ -]+/gu, "_").replace(/^[. ]+/, "");
  link.click();
  // Safari reads the blob some time after the click.
  setTimeout(() => {
    URL.revokeObjectURL(link.href);
  }, 60_000);
}
