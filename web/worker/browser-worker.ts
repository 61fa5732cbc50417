// What each of a browser's workers runs.
import { serve } from "./serve.ts";

serve({
  post: (message) => postMessage(message),
  listen: (onMessage) => addEventListener("message", (event) => onMessage(event.data)),
});
