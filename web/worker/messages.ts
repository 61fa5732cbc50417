import type { Problem } from "../api/problem.ts";

/** The first message opens a service; each later one calls a method of it. */
export type Request =
  | { id: number; open: string; module: WebAssembly.Module; args: unknown[] }
  | { id: number; method: string; args: unknown[] };

export type Response =
  { id: number; value: unknown } | { id: number; problem: Problem } | { id: number; fault: string };

/**
 * The buffers to hand over rather than copy: those of the `parcels` of an argument or a result. The
 * sender loses them.
 */
export function parcelsIn(values: unknown[]): ArrayBuffer[] {
  type Carrier = { parcels?: Uint8Array<ArrayBuffer>[] } | null | undefined;
  return values.flatMap((value) => (value as Carrier)?.parcels ?? []).map(({ buffer }) => buffer);
}
