// The Makefile and the installer, run in a copy of the project with stand-ins for the slow tools.
import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, ROOT, test } from "../support/cli.ts";

const FAKE_COMPILER = 'for last; do :; done; : > "$last"';

function addPrograms(cli, programs) {
  for (const [path, script] of Object.entries(programs)) {
    mkdirSync(dirname(cli.path(path)), { recursive: true });
    writeFileSync(cli.path(path), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  }
}

const withFakes = (cli, command) => cli.shell(`PATH="$PWD/bin:$PATH" MAKEFLAGS= ${command}`);

test.describe("make", () => {
  test.beforeEach(({ cli }) => {
    cpSync(join(ROOT, "Makefile"), cli.path("Makefile"));
    for (const folder of ["c", "tests-c", "public", "web/api", "web/picture"]) {
      mkdirSync(cli.path(folder), { recursive: true });
    }
    cli.write({ "c/a.c": "", "c/b.c": "", "package-lock.json": "", "public/index.html": "old" });
    addPrograms(cli, {
      "bin/emcc": FAKE_COMPILER,
      "node_modules/.bin/tsx": 'case "$1" in *package.ts) exit 1 ;; esac',
      "node_modules/.package-lock.json": "",
    });
  });

  test("leaves public/ as it was when bundling fails", async ({ cli }) => {
    const { status, stdout } = await withFakes(cli, "make");
    expect(stdout).toContain("package.ts");
    expect(status).toBe(2);
    expect(cli.read("public/index.html")).toBe("old");
  });

  test("rebuilds what a changed flag or a deleted file affects, and no more", async ({ cli }) => {
    const built = async (flags) =>
      (await withFakes(cli, `make wasm ${flags}`)).stdout.match(/(?<=^emcc ).*/gm) ?? [];
    const modules = [".build/parlour.wasm", ".build/picture.wasm"];
    const everything = ["c/a.c", "c/b.c", ...modules];
    expect(await built("")).toEqual(everything);
    expect(await built("")).toEqual([]);
    expect(await built("LDFLAGS_WASM=-O1")).toEqual(modules);
    expect(await built("WARNINGS=-w")).toEqual(everything);
    await cli.shell("rm c/b.c");
    expect(await built("WARNINGS=-w")).toEqual([".build/parlour.wasm"]);
  });
});

test("a browser that is only a stub counts as missing", async ({ cli }) => {
  const stub = "echo 'This requires the snap to be installed.' >&2; exit 1";
  addPrograms(cli, {
    "bin/chromium-headless-shell": stub,
    "bin/chromium": stub,
    "bin/chromium-browser": stub,
    "bin/google-chrome": stub,
    "bin/apt-cache": "",
    "bin/apt-get": "",
    "bin/sudo": "",
  });
  const { status, stderr } = await withFakes(
    cli,
    `PARLOUR_CHROMIUM= sh "${join(ROOT, ".ci/install")}" browsers`,
  );
  expect(status).toBe(1);
  expect(stderr).toMatch(/^Still missing after installing: chromium\b.*PARLOUR_CHROMIUM/s);
});
