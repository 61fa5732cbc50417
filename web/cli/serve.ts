import { once } from "node:events";
import type { IncomingMessage, Server, ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { posix } from "node:path";
import { unescape as percentDecoded } from "node:querystring";
import type { Command } from "commander";
import sirv from "sirv";
import { explained, systemCodeOf } from "./failure.ts";
import { SITE_FOLDER } from "./installation.ts";
import { examples, wholeNumber } from "./options.ts";
import { print, showAside } from "./terminal.ts";

const LOOPBACK = "127.0.0.1";
const USUAL_PORT = 8052;
const ANY_FREE_PORT = 0;

/** The command line and the library are in public/, but are no part of the site. */
function isOutsideSite(url: string): boolean {
  const path = percentDecoded(url.replace(/\?.*/s, "")).replaceAll("\\", "/");
  return /\/(node|library)(\/|$)/i.test(posix.normalize(path));
}

function siteHandler(): (request: IncomingMessage, response: ServerResponse) => void {
  // In this mode sirv looks at the disk for each request, so a rebuilt site is served at once.
  const serveFile = sirv(SITE_FOLDER, { dev: true, etag: true });
  return (request, response) => {
    const notFound = () => void response.writeHead(404).end("Not found\n");
    // The site needs no ranges, and sirv throws on one that runs backwards.
    delete request.headers.range;
    if (request.method !== "GET" && request.method !== "HEAD") {
      response.writeHead(405, { Allow: "GET, HEAD" }).end();
    } else if (isOutsideSite(request.url ?? "")) {
      notFound();
    } else {
      serveFile(request, response, notFound);
    }
  };
}

async function listen(server: Server, port: number | undefined): Promise<void> {
  try {
    await once(server.listen(port ?? USUAL_PORT, LOOPBACK), "listening");
  } catch (error) {
    if (port === undefined && systemCodeOf(error) === "EADDRINUSE") {
      return listen(server, ANY_FREE_PORT);
    }
    throw explained(error, `port ${port ?? USUAL_PORT}`, "opened");
  }
}

export function addServeCommand(program: Command, signal: AbortSignal): void {
  program
    .command("serve")
    .summary("serve the page on this computer")
    .description("Serves the page to this computer alone, and prints its address.")
    .option(
      "--port <port>",
      `0 for any free one (default: ${USUAL_PORT}, or any free one if that is taken)`,
      wholeNumber(0, 65_535),
    )
    .addHelpText(
      "after",
      examples(["serve", "then open the address"], ["serve --port 3000", "on a port of your own"]),
    )
    .action(async ({ port }: { port?: number }) => {
      const { createServer } = await import("node:http"); // The other commands start sooner.
      const server = createServer(siteHandler());
      await listen(server, port);
      await print(`http://${LOOPBACK}:${(server.address() as AddressInfo).port}/\n`);
      showAside("Open that address in a browser. Ctrl-C stops the server.");
      await once(server, "close", { signal });
    });
}
