// PDF.js counts on these, which Node 20 and the oldest of the browsers lack.
import "core-js/es/array-buffer/transfer-to-fixed-length.js";
import "core-js/es/iterator/index.js";
import type { Port } from "../../worker/host.ts";
import { serve } from "../../worker/serve.ts";
import { PdfPages } from "./pages.ts";

const SERVICES = { pdf: PdfPages };

export type PdfServices = typeof SERVICES;

export const run = (port: Port) => serve(port, SERVICES);
