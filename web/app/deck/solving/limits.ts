import { DEFAULT_MEMORY_MIB } from "../../../api/deck-types.ts";

/** The times on offer for each deck, in seconds. */
export const TIMES = [
  [2, "2 s"],
  [10, "10 s"],
  [30, "30 s"],
  [60, "1 min"],
  [300, "5 min"],
] as const;

/** The memory on offer for a search, in MiB. */
export const MEMORIES = [
  [128, "128 MiB"],
  [256, "256 MiB"],
  [512, "512 MiB"],
  [1024, "1 GiB"],
  [2048, "2 GiB"],
] as const;

/** Safari and Firefox do not say how much there is, and iOS ends a tab that asks for too much. */
const CAUTIOUS_MIB = 256;

/** A quarter of the device's memory, which browsers give as a power of two. */
export function suitableMemoryMiB(): number {
  const { deviceMemory: gibibytes } = navigator as { deviceMemory?: number };
  if (gibibytes === undefined) return CAUTIOUS_MIB;
  return Math.max(MEMORIES[0][0], Math.min(DEFAULT_MEMORY_MIB, (gibibytes * 1024) / 4));
}
