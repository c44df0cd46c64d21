import { expect, test } from "vitest";
import { foldAsyncify } from "./fold";

function moduleOf(...code: number[]): Uint8Array {
  const header = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
  const body = [0, ...code, 0x0b];
  return Uint8Array.from([...header, 10, body.length + 2, 1, body.length, ...body]);
}

test("a read of the state becomes 0, and other globals stay", () => {
  const wasm = moduleOf(0x23, 3, 0x23, 0, 0x24, 3);
  expect(foldAsyncify(wasm)).toBe(1);
  expect(wasm).toEqual(moduleOf(0x41, 0, 0x23, 0, 0x24, 3));
});

test.each([
  ["local 35 before a loop", [0x20, 0x23, 0x03, 0x40, 0x0b]],
  ["a float", [0x43, 0, 0x23, 3, 0]],
  ["a table of branches", [0x0e, 2, 0, 0x23, 3]],
  ["a vector", [0xfd, 12, ...Array(14).fill(0), 0x23, 3]],
])("the same bytes in %s stay", (_, code) => {
  const wasm = moduleOf(...code);
  expect([foldAsyncify(wasm), wasm]).toEqual([0, moduleOf(...code)]);
});
