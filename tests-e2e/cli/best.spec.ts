import { expect, test } from "../support/cli.ts";

const FILES = { "list.txt": "tea\neat\nseat\nteas\neast\nzoo\n", "board.txt": "Z X\nX X\n" };
/** However little time there is, one slice of work is done, and that is enough for four tiles. */
const BRIEFLY = "--time 0.01 --workers 1 --seed 1";

test("best prints a games file, which scores what it says", async ({ cli }) => {
  cli.write(FILES);
  const { status, stdout, stderr } = await cli.run(`best list.txt --size 2x2 ${BRIEFLY}`);
  expect([status, stdout]).toEqual([0, expect.stringMatching(/^([AEST] [AEST]\n){2}$/)]);
  expect(stderr).toMatch(/^note: the best found among [\d,]+ boards has 5 points\n$/);
  for (const [size, rule] of [
    ["3x4", "boggle"],
    ["4x4", "boggle"],
    ["5x5", "lines"],
    ["7x2", "lines"],
  ]) {
    const best = await cli.json(`best list.txt --size ${size} --rule ${rule} ${BRIEFLY}`);
    const scored = await cli.json(`words - list.txt --rule ${rule} --once`, { input: best.text });
    expect(scored.games).toMatchObject([
      { points: best.points, tiles: best.tiles, width: best.width },
    ]);
  }
});

test("the rule gives the size, the reading of Q and the list", async ({ cli }) => {
  cli.write({ "words5.txt": "aa\n", "list.txt": FILES["list.txt"] });
  expect(await cli.json(`best list.txt ${BRIEFLY}`)).toMatchObject({
    width: 4,
    height: 4,
    rules: { rule: "boggle", q: "always-qu", minLength: 3 },
    seed: 1,
  });
  expect(await cli.json(`best --rule lines ${BRIEFLY}`)).toMatchObject({
    text: `${"A".repeat(25)}\n`,
    rules: { kind: "contest", q: "either" },
  });
});

test("a given board is improved round its locked tiles", async ({ cli }) => {
  cli.write(FILES);
  const best = await cli.json(`best list.txt --from board.txt --lock 0,0 ${BRIEFLY}`);
  expect([best.startPoints, best.points, best.tiles[0]]).toEqual([0, 2, "Z"]);
  const fixed = await cli.run("best list.txt --from board.txt --lock 0-1,0-1 --time 600");
  expect(fixed.stdout).toBe(FILES["board.txt"]);
});

test("what cannot be searched is refused", async ({ cli }) => {
  cli.write(FILES);
  for (const [options, message] of [
    ["--lock 0,0", "--lock needs a board"],
    ["--from board.txt --lock 2,0", "board.txt, line 1: this board has no tile at x 2, y 0"],
    ["--from board.txt --lock 2", "It must be an x and a y"],
    ["--from board.txt --game 2", "there is no game 2"],
    ["--size 21x2", "It may be up to 20x20"],
  ]) {
    expect(await cli.run(`best list.txt ${options}`)).toEqual({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining(message),
    });
  }
});

/** Ctrl-C, once a worker has reported a board and been asked for more. */
const INTERRUPT = `import { Worker } from "node:worker_threads";
  const { postMessage } = Worker.prototype;
  let slices = 0;
  Worker.prototype.postMessage = function (message, ...rest) {
    if (message.method === "search" && ++slices === 2) process.kill(process.pid, "SIGINT");
    else postMessage.call(this, message, ...rest);
  };`;

test("Ctrl-C prints the best so far", async ({ cli }) => {
  cli.write(FILES);
  const ended = await cli.runAfter(INTERRUPT, "best list.txt --size 2x2 --time 600 --workers 1");
  expect(ended).toEqual({
    status: 130,
    stdout: expect.stringMatching(/^([AEST] [AEST]\n){2}$/),
    stderr: expect.stringContaining("has 5 points"),
  });
});
