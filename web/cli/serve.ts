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
import { print, showAside, showNotice } from "./terminal.ts";

const LOOPBACK = "127.0.0.1";
const USUAL_PORT = 8052;
const ANY_FREE_PORT = 0;
const PATIENCE_MS = 5000;
/** Every release's page has it. */
const PAGE_MARK = "<title>Parlour</title>";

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

/** Says whether it got the port. */
async function listen(server: Server, port: number, mayBeTaken = false): Promise<boolean> {
  try {
    await once(server.listen(port, LOOPBACK), "listening");
    return true;
  } catch (error) {
    if (mayBeTaken && systemCodeOf(error) === "EADDRINUSE") return false;
    throw explained(error, `port ${port}`, "opened");
  }
}

const addressAt = (port: number) => `http://${LOOPBACK}:${port}/`;

async function isParlourAt(port: number): Promise<boolean> {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const page = await fetch(addressAt(port), { signal, redirect: "manual" })
    .then((reply) => reply.text())
    .catch(() => "");
  return page.includes(PAGE_MARK);
}

async function serve(port: number | undefined, signal: AbortSignal): Promise<void> {
  const { createServer } = await import("node:http"); // The other commands start sooner.
  const server = createServer(siteHandler());
  // A browser keeps each port's work apart, so the usual one is not left lightly.
  if (!(await listen(server, port ?? USUAL_PORT, port === undefined))) {
    if (await isParlourAt(USUAL_PORT)) {
      await print(`${addressAt(USUAL_PORT)}\n`);
      showNotice("Parlour is already being served at that address, where your saved work is");
      return;
    }
    await listen(server, ANY_FREE_PORT);
    showNotice(
      `another program has port ${USUAL_PORT}. Work saved at ${addressAt(USUAL_PORT)} will not be at this address, and what you save here is found again only on the same port`,
    );
  }
  await print(`${addressAt((server.address() as AddressInfo).port)}\n`);
  showAside("Open that address in a browser. Ctrl-C stops the server.");
  await once(server, "close", { signal });
}

export function addServeCommand(program: Command, signal: AbortSignal): void {
  program
    .command("serve")
    .summary("serve the page on this computer")
    .description("Serves the page to this computer alone, and prints its address.")
    .option(
      "--port <port>",
      `0 for any free one (default: ${USUAL_PORT}, or a free one if another program has that)`,
      wholeNumber(0, 65_535),
    )
    .addHelpText(
      "after",
      examples(["serve", "then open the address"], ["serve --port 3000", "on a port of your own"]),
    )
    .action(({ port }: { port?: number }) => serve(port, signal));
}
