// What each of a browser's workers runs.
import type { Port } from "./host.ts";
import { serve } from "./serve.ts";
import { SERVICES } from "./services.ts";

export const run = (port: Port) => serve(port, SERVICES);
