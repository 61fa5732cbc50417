import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** Ubuntu's browsers are stubs that only ask for a snap. */
const runs = (path) => spawnSync(path, ["--version"]).status === 0;

/** The program that `setting` names, or else the first of `names` on the PATH that runs. */
function findProgram(setting, names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .filter(existsSync);
  process.env[setting] ||= candidates.find(runs) ?? ""; // The tests' workers inherit the answer.
  return process.env[setting] || undefined;
}

/** Launch options. Where no browser is found, Playwright looks for a download of its own. */
export const CHROMIUM = {
  executablePath: findProgram("PARLOUR_CHROMIUM", [
    "chromium-headless-shell", // It opens a page in half the time.
    "chromium",
    "chromium-browser",
    "google-chrome",
  ]),
  args: [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--font-render-hinting=none", // Hinted letters crowd out the spaces in a printed page's text.
    // Should a request slip past a test's interception, it still cannot leave this machine.
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
  ],
};

export const FIREFOX = {
  executablePath: findProgram("PARLOUR_FIREFOX", ["firefox-esr", "firefox"]),
  channel: "moz-firefox",
  firefoxUserPrefs: { "network.dns.disabled": true, "network.proxy.type": 0 },
};
