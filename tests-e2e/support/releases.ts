// Other releases of the site, for tests of what happens between one and the next.
import { createHash } from "node:crypto";
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect } from "@playwright/test";
import { PUBLIC } from "./cli.ts";

export const NEXT_MARK = "parlour-release-next";

export const integrityOf = (text) => `sha256-${createHash("sha256").update(text).digest("base64")}`;

export function writeSite(folder, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

/** The site as a later build would have it: another mark, and another name for every asset. */
export function nextRelease(folder) {
  cpSync(PUBLIC, folder, { recursive: true });
  rmSync(join(folder, "assets"), { recursive: true });
  const read = (path) => readFileSync(join(PUBLIC, path), "utf8");
  const renamed = (text) =>
    text.replace(/(assets\/[\w-]+-)\w+\./g, "$1next.").replace(/parlour-release-\w+/, NEXT_MARK);
  const files = { "index.html": renamed(read("index.html")), "sw.js": renamed(read("sw.js")) };
  for (const path of readdirSync(join(PUBLIC, "assets")).map((name) => `assets/${name}`)) {
    const content = renamed(read(path));
    files[renamed(path)] = content;
    files["sw.js"] = files["sw.js"].replace(integrityOf(read(path)), integrityOf(content));
  }
  return writeSite(folder, files);
}

export const cacheNames = (page) => page.evaluate(() => caches.keys());

/** Waits until the only offline copy is that of the release on show, and its worker is in charge. */
export async function untilKept(page) {
  const isKept = async () => {
    const { active, installing, waiting } = (await navigator.serviceWorker.getRegistration()) ?? {};
    const names = await caches.keys();
    const isSettled = active?.state === "activated" && !installing && !waiting;
    return (
      isSettled && names.length === 1 && names[0].endsWith(document.documentElement.dataset.release)
    );
  };
  await expect.poll(() => page.evaluate(isKept)).toBe(true);
}

export async function untilFullListIsKept(page) {
  const keptUrls = async () => {
    const cache = await caches.open((await caches.keys())[0]);
    return (await cache.keys()).map(({ url }) => url).join();
  };
  await expect.poll(() => page.evaluate(keptUrls)).toContain("words-full");
}
