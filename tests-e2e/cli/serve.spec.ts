import { once } from "node:events";
import { cpSync } from "node:fs";
import { createServer, request } from "node:http";
import { join } from "node:path";
import { expect, ROOT, refused, test } from "../support/cli.ts";

async function addressOf({ written }) {
  await expect.poll(() => written.stdout).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/m);
  return new URL(/http:\S+/.exec(written.stdout)[0]);
}

/** Unlike fetch, this sends the path just as it is written. */
function statusOf({ hostname, port }, path, options = {}) {
  return new Promise((resolve, reject) => {
    request({ hostname, port, path, ...options }, (reply) => resolve(reply.resume().statusCode))
      .on("error", reject)
      .end();
  });
}

test("the site is served, and nothing else", async ({ cli }) => {
  const address = await addressOf(cli.start("serve --port 0"));
  for (const path of [
    "/../package.json",
    "/%2e%2e/package.json",
    "/..%2fpackage.json",
    "/assets/../../package.json",
    "/node/parlour.js",
    "/library/node.js",
    "/assets/../%6eode/parlour.js",
    "/%00",
    "/%",
  ]) {
    expect(await statusOf(address, path), path).toBe(404);
  }
  expect(await statusOf(address, "/", { method: "POST" })).toBe(405);
  expect(await statusOf(address, "/", { headers: { range: "bytes=9-2" } })).toBe(200);
  const page = await fetch(address);
  expect(page.headers.get("content-type")).toContain("text/html");
  expect(await page.text()).toContain("<title>Parlour");
});

test("it listens on one address, and a taken port is an error", async ({ cli }) => {
  const address = await addressOf(cli.start("serve --port 0"));
  // A server on every interface would answer at this other loopback address too.
  await expect(statusOf({ hostname: "127.0.0.2", port: address.port }, "/")).rejects.toThrow();
  expect(await cli.run(`serve --port ${address.port}`)).toEqual(
    refused(`port ${address.port}: cannot be opened: it is in use`),
  );
});

// One test, as there is only one usual port.
test("the usual port is left only to another program, with a word on what that means", async ({
  cli,
}) => {
  const other = createServer((_, response) => response.end("Something else"));
  await once(other.listen(8052, "127.0.0.1"), "listening");
  const moved = cli.start("serve");
  expect((await addressOf(moved)).port).not.toBe("8052");
  await expect
    .poll(() => moved.written.stderr)
    .toContain("Work saved at http://127.0.0.1:8052/ will not be");
  other.close().closeAllConnections();
  await once(other, "close");

  const first = cli.start("serve");
  expect((await addressOf(first)).port).toBe("8052");
  expect(await cli.run("serve")).toMatchObject({
    status: 0,
    stdout: "http://127.0.0.1:8052/\n",
    stderr: expect.stringContaining("already being served"),
  });
  first.child.kill("SIGINT");
  expect(await first.ended).toMatchObject({ status: 130, stderr: "" });
});

test("npm start needs nothing installed", async ({ cli }) => {
  for (const name of ["package.json", "public"]) {
    cpSync(join(ROOT, name), cli.path(name), { recursive: true });
  }
  const server = cli.startProgram("npm", ["start", "--", "--port", "0"], { detached: true });
  try {
    expect(await statusOf(await addressOf(server), "/")).toBe(200);
  } finally {
    process.kill(-server.child.pid); // npm, its shell and the server.
  }
});
