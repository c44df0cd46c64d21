// The engine was built with Asyncify, so that it can pause in the middle of a search. That
// costs a test of one global around nearly every call. We never pause it, so the global is
// always 0: writing that into the code lets the browser's compiler drop the tests.

const ASYNCIFY_STATE = 3;
const CODE_SECTION = 10;
const GLOBAL_GET = 0x23;
const I32_CONST = 0x41;

/** Turns each `global.get` of the state into `i32.const 0`, in place, and counts them. */
export function foldAsyncify(wasm: Uint8Array): number {
  let at = 8;
  let folded = 0;

  function number(): number {
    let value = 0;
    for (let weight = 1; ; weight *= 128) {
      value += (wasm[at] & 0x7f) * weight;
      if (wasm[at++] < 0x80 || at > wasm.length) return value;
    }
  }

  function skip(numbers: number, bytes = 0): void {
    for (let left = numbers; left > 0; left--) number();
    at += bytes;
  }

  /** The same two bytes can also occur inside an operand, so every instruction is read. */
  function instruction(): void {
    const code = wasm[at++];
    const between = (first: number, last: number) => code >= first && code <= last;
    if (code === GLOBAL_GET && wasm[at] === ASYNCIFY_STATE) {
      wasm[at - 1] = I32_CONST;
      wasm[at++] = 0;
      folded++;
    } else if (between(0x02, 0x04) || between(0x0c, 0x0d) || code === 0x10)
      skip(1); // blocks, br, call
    else if (between(0x20, 0x26) || between(0x3f, 0x42))
      skip(1); // variables, memory size, integers
    else if (code === 0x11 || between(0x28, 0x3e))
      skip(2); // call_indirect, loads and stores
    else if (code === 0x0e)
      skip(number() + 1); // br_table
    else if (between(0x43, 0x44))
      skip(0, code === 0x43 ? 4 : 8); // floats
    else if (code === 0xfc)
      skip([0, 0, 0, 0, 0, 0, 0, 0, 2, 1, 2, 1][number()]); // bulk memory
    else if (code === 0xfd) vectorInstruction(number());
  }

  function vectorInstruction(code: number): void {
    if (code <= 11 || code === 92 || code === 93)
      skip(2); // loads and stores
    else if (code <= 13)
      skip(0, 16); // constants and shuffles
    else if (code >= 21 && code <= 34)
      skip(0, 1); // lanes
    else if (code >= 84 && code <= 91) skip(2, 1); // loads and stores of a lane
  }

  while (at < wasm.length && wasm[at++] !== CODE_SECTION) skip(0, number());
  number(); // the section's size
  for (let functions = number(); functions > 0; functions--) {
    const end = number() + at;
    skip(2 * number()); // locals
    while (at < end) instruction();
    if (at !== end) throw new Error("The engine file holds an instruction that is not known.");
  }
  return folded;
}
