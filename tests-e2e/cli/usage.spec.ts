import { readFileSync } from "node:fs";
import { join } from "node:path";
import { clean, expect, ROOT, test } from "../support/cli.ts";

const COMMANDS =
  "deck,apply,check,scramble,words,read,make,settle,best,roll,serve,judge deck,judge words".split(
    ",",
  );
const ESCAPE = "\x1b";
const GREEN = `${ESCAPE}[32m`;

test("--version is the package's", async ({ cli }) => {
  const { version } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  expect(await cli.run("--version")).toEqual(clean(`${version}\n`));
});

test("each command has help with examples, and its options are in the manual", async ({ cli }) => {
  const manual = readFileSync(join(ROOT, "docs/cli.md"), "utf8");
  const overview = (await cli.run("--help")).stdout;
  for (const command of COMMANDS) {
    expect(overview).toContain(`\n  ${command.split(" ")[0]} `);
    const { status, stdout } = await cli.run(`${command} --help`);
    expect(status).toBe(0);
    expect(stdout).toContain(`Examples:\n  parlour ${command}`);
    for (const [option] of stdout.matchAll(/--[a-z-]+/g)) expect(manual).toContain(option);
  }
});

test("wrong usage has status 2, and says what was meant", async ({ cli }) => {
  for (const [command, message] of [
    ["", "Usage: parlour"],
    ["dekc", "Did you mean deck?"],
    ["deck --tiem 5", "Did you mean --time?"],
    ["deck --time 0", "a number of seconds"],
    ["deck --time 1e999", "a number of seconds"],
    ["deck --memory 1.5", "a whole number"],
    ["deck decks.txt --cards Aa", "a file or --cards, not both"],
    ["deck one.txt two.txt", "too many arguments"],
    ["check Aa", "missing required argument 'moves'"],
    ["check - -", "only one"],
    ["words - -", "only one"],
    ["words --q maybe", "either, qu, plain"],
    ["words --size 4x", "such as 4x4"],
    ["words games.txt list.txt --full-list", "not both"],
    ["roll --seed -1", "a whole number"],
  ]) {
    const stderr = expect.stringContaining(message);
    expect(await cli.run(command), command).toEqual({ status: 2, stdout: "", stderr });
  }
});

test("a file's name and contents cannot steer the terminal", async ({ cli }) => {
  expect((await cli.run(`deck ${ESCAPE}[2J`)).stderr).toMatch(/^error: \uFFFD\[2J: /);
  const { stderr } = await cli.run("deck -", { input: "My deck \u009B2J\nAa" });
  expect(stderr).toContain('"My deck \uFFFD2J"');
});

test("nor can a wrong argument", async ({ cli }) => {
  for (const command of ["", "deck --", "deck --time ", "words --rule "]) {
    const { status, stderr } = await cli.run(`${command}${ESCAPE}[2J\u202E`);
    expect(status).toBe(2);
    expect(stderr).toContain("\uFFFD[2J\uFFFD");
    expect(stderr).not.toMatch(/(?!\n)[\p{Cc}\p{Bidi_Control}]/u);
  }
});

test("a terminal gets colour, unless NO_COLOR is set", async ({ cli }) => {
  test.skip(process.platform !== "linux", "needs util-linux's script");
  const command = "check CAcaDBdb SCF --steps";
  expect((await cli.startOnTerminal(command).ended).stdout).toContain(GREEN);
  const { stdout } = await cli.startOnTerminal(command, { NO_COLOR: "1" }).ended;
  expect(stdout).toContain("ABCDabcd");
  expect(stdout).not.toContain(ESCAPE);
});
