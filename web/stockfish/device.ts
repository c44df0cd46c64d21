export interface Device {
  hardwareConcurrency?: number;
  /** In GiB. Only Chromium tells. */
  deviceMemory?: number;
  userAgent: string;
  maxTouchPoints?: number;
}

const MOST_WORKERS = 8;
const MOST_ON_A_PHONE = 2;

/** How many engines to run. It changes how long a review takes, and nothing else. */
export function poolSize(device: Device): number {
  const cores = device.hardwareConcurrency || 2;
  // iPads call themselves Macs.
  const tablet = device.userAgent.includes("Macintosh") && (device.maxTouchPoints ?? 0) > 1;
  const handheld = tablet || /Android|iPhone|iPad|Mobile/.test(device.userAgent);
  const byCores = cores > 4 ? cores - 1 : cores;
  const byMemory = Math.floor(device.deviceMemory ?? MOST_WORKERS);
  return Math.max(1, Math.min(byCores, byMemory, handheld ? MOST_ON_A_PHONE : MOST_WORKERS));
}

// (module (func (result v128) (i8x16.popcnt (i8x16.splat (i32.const 0)))))
const SIMD_PROBE = "AGFzbQEAAAABBQFgAAF7AwIBAAoKAQgAQQD9D/1iCw==";

export function hasSimd(): boolean {
  const probe = Uint8Array.from(atob(SIMD_PROBE), (character) => character.charCodeAt(0));
  return typeof WebAssembly === "object" && WebAssembly.validate(probe);
}
