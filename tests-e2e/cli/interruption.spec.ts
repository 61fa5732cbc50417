import { expect, test } from "../support/cli.ts";

/** Ctrl-C, as soon as the command hands work to a worker. The work itself never ends. */
const INTERRUPT_THE_WORK = (method) => `import { Worker } from "node:worker_threads";
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (message, ...rest) {
    if (message.method === "${method}") process.kill(process.pid, "SIGINT");
    else postMessage.call(this, message, ...rest);
  };
  process.on("exit", (status) => console.log("left with", status));`;

for (const [command, method] of [
  ["make list", "make"],
  ["judge words results grid list", "judge"],
  ["judge deck deck answers", "judge"],
  ["apply 1-52 Ox8 --steps", "play"],
  ["check 1-52 Ox8", "play"],
]) {
  test(`Ctrl-C stops ${command} in mid-work`, async ({ cli }) => {
    cli.write({ list: "cat", grid: "CAT\nXKZ", results: "Game 1", deck: "aA", answers: "C1" });
    expect(await cli.runAfter(INTERRUPT_THE_WORK(method), command)).toEqual({
      status: 130,
      stdout: "left with 130\n",
      stderr: "",
    });
  });
}

test("Ctrl-C stops a long list of steps", async ({ cli }) => {
  const { child, ended } = cli.start("apply 1-52 Ox20000 --steps");
  child.stdout.once("data", () => child.kill("SIGINT"));
  const { status, stdout } = await ended;
  expect([status, stdout.includes("20000  out-faro")]).toEqual([130, false]);
});
