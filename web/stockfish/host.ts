// One instance of the Stockfish module, without its JavaScript glue. Its names are minified.

interface Exports {
  s: WebAssembly.Memory;
  /** Constructors. */
  t(): void;
  /** main. */
  u(argc: number, argv: number): number;
  /** Runs one command to its end. */
  v(address: number): void;
  /** free. */
  x(address: number): void;
  /** malloc. */
  z(size: number): number;
}

export interface Listener {
  onLine(line: string): void;
  /** Called every few hundred nodes. */
  onWork(): void;
}

const PAGE_BYTES = 65_536;

/** Gives a function that runs one UCI command to its end. */
export async function hostEngine(
  module: WebAssembly.Module,
  listener: Listener,
): Promise<(command: string) => void> {
  const decoder = new TextDecoder();
  let unfinished = "";
  let bytes: Uint8Array;
  let view: DataView;

  function viewMemory(): void {
    bytes = new Uint8Array(engine.s.buffer);
    view = new DataView(engine.s.buffer);
  }

  function growMemory(size: number): number {
    engine.s.grow(Math.max(0, Math.ceil(((size >>> 0) - bytes.length) / PAGE_BYTES)));
    viewMemory();
    return 1;
  }

  /** The clock stands still, so that no device's speed can reach a search. */
  function clock(_id: number, time: number): number {
    bytes.fill(0, time, time + 8);
    listener.onWork();
    return 0;
  }

  function memcpy(target: number, source: number, size: number): number {
    bytes.copyWithin(target, source, source + size);
    return target;
  }

  function environmentSizes(count: number, size: number): number {
    view.setUint32(count, 0);
    view.setUint32(size, 0);
    return 0;
  }

  function write(_file: number, chunks: number, count: number, written: number): number {
    let total = 0;
    for (let chunk = chunks; chunk < chunks + 8 * count; chunk += 8) {
      const [start, size] = [view.getUint32(chunk, true), view.getUint32(chunk + 4, true)];
      unfinished += decoder.decode(bytes.slice(start, start + size));
      total += size;
    }
    view.setUint32(written, total, true);
    const lines = unfinished.split("\n");
    unfinished = lines.pop() ?? "";
    for (const line of lines) listener.onLine(line);
    return 0;
  }

  const bodies: WebAssembly.ModuleImports = {
    c: growMemory,
    g: clock,
    h: memcpy,
    o: environmentSizes,
    p: write,
  };
  const imports: WebAssembly.Imports = {};
  for (const wanted of WebAssembly.Module.imports(module)) {
    (imports[wanted.module] ??= {})[wanted.name] = bodies[wanted.name] ?? (() => 0);
  }
  const engine = (await WebAssembly.instantiate(module, imports)).exports as unknown as Exports;
  viewMemory();
  engine.t();
  engine.u(0, 0);

  return (command) => {
    const text = new TextEncoder().encode(`${command}\0`);
    const address = engine.z(text.length);
    bytes.set(text, address);
    engine.v(address);
    engine.x(address);
  };
}
