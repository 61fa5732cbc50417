// The two main jobs in WebKit, from disk and from a static host.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { solvedBy, WORD_FILES } from "../page/puzzles.ts";
import { expect, PUBLIC } from "../support/cli.ts";
import { startHost } from "../support/host.ts";
import { test } from "./driver.ts";

test.skip(process.platform !== "linux", "needs WebKitGTK");
test.describe.configure({ mode: "default" }); // In turn, so that no two ask for one display.

async function doBothJobs(webKit, cli) {
  const deck = solvedBy("SSCSFSSSCSCSSSSCSSCSSSCSCSSSSSCSSCSCSSSCSSSSCSSCSS");
  const [{ count }] = (await cli.json(`deck --cards ${deck} --time 60`)).decks;
  cli.write({ "deck.txt": deck, ...WORD_FILES });

  await webKit.pick(cli.path("deck.txt"));
  await webKit.expectText(/Shortest possible/i);
  await webKit.expectText(`${count} moves`);

  await webKit.pick(...Object.keys(WORD_FILES).map((name) => cli.path(name)));
  await webKit.expectText("20 points");
  await webKit.expectText(/QUIET/i);
}

test("both jobs are done from disk", async ({ webKit, cli }) => {
  await webKit.open(pathToFileURL(join(PUBLIC, "index.html")).href);
  await doBothJobs(webKit, cli);
});

test("both jobs are done from a host, and the page then opens offline", async ({ webKit, cli }) => {
  const host = await startHost();
  try {
    await webKit.open(host.url);
    await doBothJobs(webKit, cli);
    const workerState = () => webKit.evaluate("navigator.serviceWorker.controller?.state");
    await expect.poll(workerState).toBe("activated");
  } finally {
    host.close();
  }
  await webKit.open(`${host.url}index.html#v=1&deck=CAcaDBdb`);
  await webKit.expectText("SCF3");
});

// WebKit freezes a page that was left, with any transaction that it had open, for the Back button.
test("work is still kept after several pages are opened in a row", async ({ webKit, cli }) => {
  const host = await startHost();
  try {
    for (const visit of [1, 2, 3, 4, 5, 6]) {
      await webKit.open(`${host.url}?${visit}`);
      await webKit.expectText("Two parlour puzzles");
      cli.write({ [`deck${visit}.txt`]: "CAcaDBdb" });
      await webKit.pick(cli.path(`deck${visit}.txt`));
      await webKit.expectText("SCF3");
    }
    await webKit.open(host.url);
    await webKit.expectText(/deck6.*deck5.*deck4.*deck3.*deck2.*deck1/s);
  } finally {
    host.close();
  }
});
