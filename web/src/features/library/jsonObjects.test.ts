import { expect, test } from "vitest";
import { jsonObjects } from "./jsonObjects";

async function objectsIn(content: BlobPart): Promise<unknown[]> {
  const found = [];
  for await (const text of jsonObjects(new Blob([content]))) found.push(JSON.parse(text));
  return found;
}

const TRICKY = [{ name: '}{ \\" ] Réti ♞ 😀\\' }, { nested: [{ a: {} }] }];
const LINES = TRICKY.map((each) => JSON.stringify(each));

function utf16(text: string, littleEndian: boolean): ArrayBuffer {
  const view = new DataView(new ArrayBuffer(2 * text.length));
  for (let at = 0; at < text.length; at++)
    view.setUint16(2 * at, text.charCodeAt(at), littleEndian);
  return view.buffer;
}

test.each<[string, BlobPart]>([
  ["JSON Lines", LINES.join("\n")],
  ["a BOM, CRLF and blank lines", `\ufeff${LINES.join("\r\n\r\n")}\r\n`],
  ["files joined without a line break", LINES.join("")],
  ["an indented array", JSON.stringify(TRICKY, null, 2)],
  ["UTF-16, little-endian", utf16(`\ufeff${LINES.join("\n")}`, true)],
  ["UTF-16, big-endian", utf16(`\ufeff${LINES.join("\n")}`, false)],
])("reads %s", async (_, content) => {
  expect(await objectsIn(content)).toEqual(TRICKY);
});

test("an escape or a character may straddle two chunks", async () => {
  for (let shift = 0; shift < 7; shift++) {
    const long = { text: "x".repeat(shift) + '"}😀'.repeat(40_000) };
    expect(await objectsIn(JSON.stringify(long) + LINES[1])).toEqual([long, TRICKY[1]]);
  }
});

test("a file in another encoding is refused, not read with damaged names", async () => {
  const windows1252 = Uint8Array.from('{"White":"Réti"}', (char) => char.charCodeAt(0));
  await expect(objectsIn(windows1252)).rejects.toThrow("neither UTF-8 nor UTF-16");
});
