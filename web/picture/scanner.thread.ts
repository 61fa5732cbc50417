import type { Port } from "../worker/host.ts";
import { serve } from "../worker/serve.ts";
import { Scanner } from "./scanner.ts";

/** Sent between replies, while a page is being read. */
export interface ScanProgress {
  fraction: number;
}

function servicesOn(port: Port) {
  class ReportingScanner extends Scanner {
    constructor(module: WebAssembly.Module) {
      super(module, (fraction) => port.post({ fraction } satisfies ScanProgress, []));
    }
  }
  return { scanner: ReportingScanner };
}

export type ScannerServices = ReturnType<typeof servicesOn>;

export const run = (port: Port) => serve(port, servicesOn(port));
