import { cpSync } from "node:fs";
import { request } from "node:http";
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

test("a second server finds a free port, and Ctrl-C stops one", async ({ cli }) => {
  const first = cli.start("serve");
  const { port } = await addressOf(first);
  expect((await addressOf(cli.start("serve"))).port).not.toBe(port);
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
