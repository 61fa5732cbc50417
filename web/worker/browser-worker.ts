// What each of a browser's workers runs.
import { serve } from "./serve.ts";

serve({
  post: (message, handedOver) => postMessage(message, { transfer: handedOver }),
  listen: (onMessage) => addEventListener("message", (event) => onMessage(event.data)),
});
