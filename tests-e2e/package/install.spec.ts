import { cpSync, existsSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import { clean, expect, ROOT, test } from "../support/cli.ts";

/** Runs a tool that must succeed. Being offline shows that the package needs no other. */
async function tool(cli, program, ...args) {
  const env = { npm_config_cache: cli.path("cache"), npm_config_offline: "true" };
  const { status, stdout, stderr } = await cli.startProgram(program, args, { env }).ended;
  expect(status, stdout + stderr).toBe(0);
  return stdout.trim();
}

async function tarball(cli) {
  return [cli.path(await tool(cli, "npm", "pack", "--silent", ROOT))];
}

async function gitUrl(cli) {
  const filter = (path) => ![".git", ".build", "node_modules"].includes(basename(path));
  cpSync(ROOT, cli.path("repository"), { recursive: true, filter });
  const identity = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"];
  for (const command of ["init", "add --all", "commit --no-gpg-sign --message=Test"]) {
    await tool(cli, "git", "-C", "repository", ...identity, ...command.split(" "));
  }
  // npm 12 refuses git URLs without this flag, and npm 10 ignores it.
  return ["--allow-git=root", `git+${pathToFileURL(cli.path("repository"))}`];
}

/** Each gives the arguments that follow `npm install`. */
const SOURCES = { tarball, "git URL": gitUrl, folder: () => [ROOT] };

for (const [name, source] of Object.entries(SOURCES)) {
  test(`npm install -g from a ${name} gives a working parlour`, async ({ cli }) => {
    await tool(cli, "npm", "install", "-g", "--prefix", cli.path("global"), ...(await source(cli)));
    const parlour = (...args) => cli.startProgram(cli.path("global/bin/parlour"), args).ended;
    expect(await parlour("deck", "--cards", "CAcaDBdb")).toEqual(clean("SCF3\n"));
    cli.write({ "games.txt": "ELEPHANT" });
    const { stdout } = await parlour("words", "--full-list", "--once", "-o", "-");
    expect(stdout).toMatch(/^ELEPHANT,\d+,8,0,0,3$/m);

    const installed = cli.path("global/lib/node_modules/parlour");
    expect(existsSync(join(installed, "public/index.html"))).toBe(true);
    const notices = readFileSync(join(installed, "public/NOTICES.txt"), "utf8");
    for (const bundled of [
      "commander",
      "sirv",
      "mrmime",
      "preact",
      "@preact/signals-core",
      "@exodus/bytes",
      "@fontsource/fraunces",
      "an-array-of-english-words",
      "Emscripten",
    ]) {
      expect(notices).toContain(`=\n${bundled} `);
    }
  });
}

test("the manual's examples compile against the package, and print what they say", async ({
  cli,
}) => {
  cli.write({ "package.json": '{"type": "module"}' });
  await tool(cli, "npm", "install", ...(await tarball(cli)));
  const manual = readFileSync(join(ROOT, "docs/library.md"), "utf8");
  const examples = [...manual.matchAll(/```js\n(.*?)```/gs)].map(([, code]) => code);
  expect(examples.length).toBeGreaterThan(0);
  for (const [index, code] of examples.entries()) {
    cli.write({ [`example${index}.js`]: code });
    const said = [...code.matchAll(/\/\/ Prints: (.*)/g)].map(([, line]) => line);
    expect(await tool(cli, process.execPath, `example${index}.js`)).toBe(said.join("\n"));
  }
  const tsc = join(ROOT, "node_modules/typescript/bin/tsc");
  const flags = "--noEmit --strict --allowJs --checkJs --module nodenext".split(" ");
  await tool(cli, process.execPath, tsc, ...flags, ...examples.map((_, at) => `example${at}.js`));
});
