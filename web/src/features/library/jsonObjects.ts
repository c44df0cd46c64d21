/** Cuts a file into its JSON objects as it streams: a library can be larger than any string. */

const LARGEST_OBJECT = 50_000_000;

export class FileFault extends Error {}

/**
 * Takes JSON Lines, indented objects and arrays of objects, in UTF-8 or in UTF-16 as PowerShell
 * redirects it. Whether an object is valid JSON is for its reader to say.
 */
export async function* jsonObjects(
  file: Blob,
  onProgress: (fraction: number) => void = () => undefined,
): AsyncGenerator<string> {
  let object = "";
  let depth = 0;
  let inString = false;
  let escaped = false;
  for await (const text of decoded(file, onProgress)) {
    let start = 0;
    for (let at = 0; at < text.length; at++) {
      const char = text[at];
      if (escaped) escaped = false;
      else if (inString) {
        escaped = char === "\\";
        inString = char !== '"';
      } else if (char === "{") {
        if (depth++ === 0) start = at;
      } else if (depth === 0) {
        if (!/[\s,[\]]/.test(char)) throw new FileFault("It holds text that is not JSON.");
      } else if (char === '"') inString = true;
      else if (char === "}" && --depth === 0) {
        yield object + text.slice(start, at + 1);
        object = "";
      }
    }
    if (depth > 0) object += text.slice(start);
    if (object.length > LARGEST_OBJECT) throw new FileFault("It holds a record of over 50 MB.");
  }
  if (depth > 0) throw new FileFault("It is cut short in the middle of a record.");
}

async function* decoded(file: Blob, onProgress: (fraction: number) => void) {
  const CHUNK = 1 << 18;
  const mark = new Uint8Array(await file.slice(0, 2).arrayBuffer()).join();
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[mark];
  const decoder = new TextDecoder(encoding, { fatal: true });
  for (let from = 0; from < file.size; from += CHUNK) {
    onProgress(from / file.size);
    const bytes = await file.slice(from, from + CHUNK).arrayBuffer();
    let text: string;
    try {
      text = decoder.decode(bytes, { stream: true });
    } catch {
      throw new FileFault("It is neither UTF-8 nor UTF-16 text.");
    }
    yield text;
  }
}
