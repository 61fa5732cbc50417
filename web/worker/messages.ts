import type { Problem } from "../api/problem.ts";

/** The first message opens a service; each later one calls a method of it. */
export type Request =
  | { id: number; open: string; module: WebAssembly.Module; args: unknown[] }
  | { id: number; method: string; args: unknown[] };

export type Response =
  { id: number; value: unknown } | { id: number; problem: Problem } | { id: number; fault: string };
