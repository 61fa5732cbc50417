// Works in release f54b333 for a while, in a real profile, and packs what Chromium then has on disk.
// Usage: tsx tests-e2e/page/format-1/record.ts FOLDER, where FOLDER is that release's public/.
// The profile stands for what is on people's devices, so there is no need ever to run this again.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { inWindows1251, LONG_LINK, SIX_BY_SIX, WORD_FILES } from "../puzzles.ts";
import { Profile, expect as promptly } from "../site.ts";

const expect = promptly.configure({ timeout: 60_000 });
const release = pathToFileURL(resolve(process.argv[2], "index.html")).href;
const profile = new Profile(mkdtempSync(join(tmpdir(), "parlour-")));
const shows = ({ page }, text) => expect(page.locator("main")).toContainText(text);

// Each tab begins as a copy of the latest work, and then goes its own way.
const first = await profile.open(release + LONG_LINK);
await first.choose("Tempo", "Brisk");
await first.press("Cut");
await first.drop({ "deck.txt": "CAcaDBdb\nabAB\n" });
await shows(first, "12 of 12");
await first.drop(WORD_FILES);
await shows(first, "20 points");
await first.choose("Q tile", "Only Q");
await shows(first, "15 points");

await first.newTab(`${release}#words`);

const TABS = {
  async "a word search in Windows-1252, whose Q was plain"(tab) {
    const grid = Buffer.from("QITBCD\nQATFGH\nAÑOMNP", "latin1");
    await tab.drop({ "latin.txt": grid, "list.txt": "quit\nqat\naño" });
    await tab.press("Use the usual");
    await shows(tab, "6 points from 2 words");
  },
  async "one of 5×5 with its own list, whose Q was Q or QU"(tab) {
    await tab.drop({ "five.txt": "QIETB\nCDFGH\nOWLJK\nMNPRS\nHENVZ\n\nquiet, owl, hen, zebra\n" });
    await shows(tab, "11 points from 3 words");
  },
  async "a grid with an encoding chosen, and a list in UTF-16 with no mark"(tab) {
    const list = Buffer.from("cat\ndog\nzebra\n", "utf16le");
    await tab.drop({
      "russian grid.txt": inWindows1251("КОТЖЗЛ\nCATDOG\nЛПРСЖЗ"),
      "wide list.txt": list,
    });
    await tab.choose("Encoding of the grids", "Cyrillic (Windows-1251)");
    await expect(tab.grid).toHaveAttribute("aria-label", /К О Т/);
  },
  async "a board with the built-in list, and a question unanswered"(tab) {
    await tab.open(`${release}#v=1&grid=PERS.LATG.SINE.TERS&rule=boggle&list=full`);
    await shows(tab, "4,526 points");
    await tab.drop({ "six.txt": SIX_BY_SIX });
    await shows(tab, "Which is it?");
  },
};
for (const work of Object.values(TABS)) await work(await first.newTab(`${release}#words`));

await profile.close();
const archive = fileURLToPath(new URL("profile.tar.gz", import.meta.url));
const stored = ["Default/IndexedDB"];
execFileSync("tar", [
  "czf",
  archive,
  "--exclude=LOG*",
  "--owner=0",
  "--group=0",
  "-C",
  join(profile.folder, "profile"),
  ...stored,
]);
rmSync(profile.folder, { recursive: true });
