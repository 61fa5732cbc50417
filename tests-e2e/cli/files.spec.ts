import {
  chmodSync,
  linkSync,
  lstatSync,
  mkdirSync,
  realpathSync,
  statSync,
  symlinkSync,
  truncateSync,
} from "node:fs";
import { clean, expect, refused, test } from "../support/cli.ts";

const LIMIT = 64 * 2 ** 20;
const OLD = "Game 1\nthe old results\n";
const GAME = "NKGERUHMYJZOERSHSWAJFTEAE\n";
const FILES = { "games.txt": GAME.repeat(2000), "results.txt": OLD, "words5.txt": "we\nnu\n" };

test.beforeEach(({ cli }) => cli.write(FILES));

function expectNothingChanged(cli) {
  expect(Object.fromEntries(cli.list().map((name) => [name, cli.read(name)]))).toEqual(FILES);
}

test("a file that is missing or is a folder is named", async ({ cli }) => {
  expect(await cli.run("deck")).toEqual(
    refused("deck.txt: there is no such file; name a file, or give a deck with --cards"),
  );
  expect(await cli.run("words .")).toEqual(refused(".: cannot be read: it is a folder"));
  expect(await cli.run("words -o .")).toEqual(refused(".: cannot be written: it is a folder"));
  expect(await cli.run("words -o nowhere/out.txt")).toEqual(
    refused(
      `the folder ${realpathSync(cli.folder)}/nowhere: cannot be used for out.txt: there is no such file or folder`,
    ),
  );
  expectNothingChanged(cli);
});

test("a file at the limit is read, and one past it is refused", async ({ cli }) => {
  cli.write({ "words5.txt": Buffer.alloc(LIMIT, "we, nu, zebra, ice cream, café\n") });
  expect((await cli.json("words - --once", { input: GAME })).points).toBe(6);
  truncateSync(cli.path("words5.txt"), LIMIT + 1);
  expect(await cli.run("words")).toEqual(
    refused("words5.txt: the file is larger than the limit of 64 MiB"),
  );
});

test("an input is never overwritten, under any name", async ({ cli }) => {
  linkSync(cli.path("words5.txt"), cli.path("linked.txt"));
  for (const name of ["games.txt", "./words5.txt", "linked.txt"]) {
    expect(await cli.run(`words -o ${name}`)).toEqual(
      refused(`${name}: this is an input, so it will not be overwritten`),
    );
  }
  expect((await cli.run("words games.txt results.txt")).status).toBe(2);
  expect(cli.read("results.txt")).toBe(OLD);
});

test("bad input leaves the old results whole", async ({ cli }) => {
  expect((await cli.run("words - --once", { input: `${GAME}${GAME}ABC\n` })).stderr).toBe(
    "error: standard input, line 3: this game has 3 letters, where a square on one line needs 25\n",
  );
  expectNothingChanged(cli);
});

test.describe("with the errors that Windows gives", () => {
  const failure = (code, syscall) =>
    `Object.assign(new Error("${code}"), { code: "${code}", syscall: "${syscall}" })`;

  test("a closed pipe ends quietly", async ({ cli }) => {
    const hook = `process.stdout._write = (_, __, done) => done(${failure("EOF", "write")});`;
    expect(await cli.runAfter(hook, "words --once -o -")).toEqual(clean(""));
  });

  test("results that are open in another program are said to be", async ({ cli }) => {
    const hook = `import files from "node:fs/promises";
      import { syncBuiltinESMExports } from "node:module";
      files.rename = () => Promise.reject(${failure("EPERM", "rename")});
      syncBuiltinESMExports();`;
    expect(await cli.runAfter(hook, "words --once")).toEqual(
      refused(
        "results.txt: cannot be replaced: another program has it open, or it is not yours to change",
      ),
    );
    expectNothingChanged(cli);
  });
});

test.describe("on Linux", () => {
  test.skip(process.platform !== "linux");

  test("endless input is refused at the limit", async ({ cli }) => {
    expect(await cli.shell("yes | parlour deck -")).toEqual(
      refused("standard input: the file is larger than the limit of 64 MiB"),
    );
  });

  test("a redirected input is not overwritten", async ({ cli }) => {
    expect((await cli.shell("parlour words - -o games.txt < games.txt")).status).toBe(2);
    expectNothingChanged(cli);
  });

  test("running out of room leaves the old results whole", async ({ cli }) => {
    expect(await cli.shell("ulimit -f 8; parlour words --once")).toEqual(
      refused("results.txt: cannot be written: the file would be too large"),
    );
    expectNothingChanged(cli);
    expect(await cli.shell("parlour words --once -o - > /dev/full")).toEqual(
      refused("standard output: cannot be written: the disk is full"),
    );
  });

  test("standard output that is cut short is an error", async ({ cli }) => {
    for (const command of [
      "words --once -o -",
      "words --once --json",
      "roll",
      "scramble 52 --count 100",
      `check ABCDabcd ${"S".repeat(60)} --steps`,
      "words --help",
    ]) {
      expect(await cli.shell(`ulimit -f 1; parlour ${command} > out`), command).toEqual(
        refused("standard output: cannot be written: the file would be too large"),
      );
    }
  });

  test("the results are written whatever becomes of the view", async ({ cli }) => {
    cli.write({ "games.txt": `${"WE".repeat(150)}\n`.repeat(300) });
    for (const reader of ["| head -n 1", "| head -c 0", "> /dev/full"]) {
      cli.write({ "results.txt": OLD });
      await cli.shell(`parlour words --once --show ${reader}`);
      expect(cli.read("results.txt").slice(-100), reader).toContain("Games Totals Points");
    }
  });

  test("a folder that takes no new file is named, before the search", async ({ cli }) => {
    mkdirSync(cli.path("locked"));
    cli.write({ "locked/old.txt": OLD, "games.txt": "" }); // A search would refuse these games.
    chmodSync(cli.path("locked"), 0o555);
    const withoutRootsPower = process.getuid() === 0 ? "setpriv --bounding-set -dac_override" : "";
    const folder = realpathSync(cli.path("locked"));
    for (const name of ["old.txt", "new.txt"]) {
      expect(
        await cli.shell(`${withoutRootsPower} "$NODE" "$PARLOUR" words -o locked/${name}`),
      ).toEqual(refused(`the folder ${folder}: cannot be used for ${name}: permission is denied`));
    }
    chmodSync(folder, 0o755);
  });

  test("links to a file that is yet to be made stay links", async ({ cli }) => {
    mkdirSync(cli.path("far/away"), { recursive: true });
    symlinkSync("far/away", cli.path("near"));
    symlinkSync("near/second", cli.path("first"));
    symlinkSync("../new.txt", cli.path("far/away/second"));
    expect(await cli.run("words --once -o first")).toEqual(clean(""));
    expect(cli.read("far/new.txt")).toMatch(/^Game 1\n/);
    expect(lstatSync(cli.path("first")).isSymbolicLink()).toBe(true);

    symlinkSync("loop", cli.path("loop"));
    expect(await cli.run("words --once -o loop")).toEqual(
      refused("loop: cannot be written: its links go round in a circle"),
    );
  });

  for (const [place, command] of Object.entries({
    "for a named pipe's writer": "words pipe",
    "for a named pipe's reader": "words --once -o pipe",
  })) {
    test(`a signal ends the wait ${place}`, async ({ cli }) => {
      await cli.shell("mkfifo pipe");
      // With no long timers, it cannot be the last resort that ends the process.
      const hook = `const { setTimeout } = globalThis;
        globalThis.setTimeout = (work, delay) => setTimeout(delay < 1000 ? work : () => {}, delay);
        let ticksBlocked = 0;
        setInterval(() => {
          const isBlocked = process.getActiveResourcesInfo().join().includes("FSReq");
          ticksBlocked = isBlocked ? ticksBlocked + 1 : 0;
          if (ticksBlocked === 10) process.kill(process.pid, "SIGTERM");
        }, 20);`;
      expect(await cli.runAfter(hook, command)).toEqual({ ...clean(""), status: 130 });
    });
  }

  test("Ctrl-C leaves the old results whole", async ({ cli }) => {
    const { child, written, ended } = cli.startOnTerminal("words");
    await expect.poll(() => written.stdout).toContain("Timing");
    child.stdin.write("\x03");
    expect((await ended).status).toBe(130);
    expectNothingChanged(cli);
  });

  test("an interruption in mid-write leaves no draft behind", async ({ cli }) => {
    const input = GAME.repeat(200_000);
    cli.write({ "list.txt": "nu we er re oe me em he eh ho oh as aw ae ya".replaceAll(" ", "\n") });
    const before = cli.list();
    const { child, ended } = cli.start("words - list.txt --once --json -o results.txt", { input });
    await expect.poll(() => cli.list(), { intervals: [1] }).not.toEqual(before);
    child.kill("SIGTERM");
    expect(await ended).toEqual({ ...clean(""), status: 130 });
    expect(cli.list()).toEqual(before);
    expect(cli.read("results.txt")).toBe(OLD);
  });

  test("a replaced file keeps its permissions and its links", async ({ cli }) => {
    chmodSync(cli.path("results.txt"), 0o660);
    symlinkSync("results.txt", cli.path("link.txt"));
    expect(await cli.run("words --once -o link.txt")).toEqual(clean(""));
    expect(lstatSync(cli.path("link.txt")).isSymbolicLink()).toBe(true);
    expect(cli.read("results.txt")).toMatch(/^Game 1\n/);
    expect(statSync(cli.path("results.txt")).mode & 0o777).toBe(0o660);
  });

  test("a named pipe is written to, not replaced", async ({ cli }) => {
    const script = "mkfifo pipe; parlour words --once -o pipe & wc -l < pipe; wait; test -p pipe";
    expect(await cli.shell(script)).toEqual(clean("10001\n"));
  });

  test("a closed pipe ends quietly", async ({ cli }) => {
    expect(await cli.shell("parlour words --once -o - | head -n 1")).toEqual(clean("Game 1\n"));
    expect(await cli.shell("parlour roll --count 100000 | head -c 0")).toEqual(clean(""));
  });
});

test("a results.txt that holds something else is replaced only when it is named", async ({
  cli,
}) => {
  cli.write({ grid: "CAT\nXKZ", list: "cat", "results.txt": "Exam marks\n" });
  expect(await cli.run("words grid list --once")).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(/^error: results.txt: .*--output results.txt/),
  });
  expect(cli.read("results.txt")).toBe("Exam marks\n");
  expect((await cli.run("words grid list --once -o results.txt")).status).toBe(0);
  for (const old of [cli.read("results.txt"), ""]) {
    cli.write({ "results.txt": old });
    expect((await cli.run("words grid list --once")).status).toBe(0);
  }
});
