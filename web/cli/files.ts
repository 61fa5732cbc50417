import {
  type BigIntStats,
  constants,
  createReadStream,
  fstatSync,
  lstatSync,
  statSync,
} from "node:fs";
import {
  access,
  chmod,
  type FileHandle,
  open,
  readFile,
  readlink,
  realpath,
  rename,
  rm,
} from "node:fs/promises";
import { basename, dirname, isAbsolute, join, resolve, sep } from "node:path";
import { addAbortSignal, type Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { type InputFile, MAX_FILE_BYTES } from "../api/input-types.ts";
import { refusal } from "../api/problem.ts";
import { explained, systemCodeOf } from "./failure.ts";
import { impatiently } from "./interruption.ts";
import { print, STDIN, STDOUT, showAside } from "./terminal.ts";

/** In place of a file's name: standard input or output. */
export const STANDARD_STREAM = "-";

const MIB = 2 ** 20;
const END_KEY = process.platform === "win32" ? "Ctrl-Z and Enter" : "Ctrl-D";

type Chunks = AsyncIterable<Uint8Array>;

function statusOf(path: string, standardStream: number): BigIntStats | undefined {
  if (path === STANDARD_STREAM) return fstatSync(standardStream, { bigint: true });
  return statSync(path, { bigint: true, throwIfNoEntry: false });
}

function isSameFile(left: BigIntStats, right: BigIntStats | undefined): boolean {
  return left.ino !== 0n && left.dev === right?.dev && left.ino === right.ino;
}

/** `advice` is for when there is no such file. */
export async function readInput(
  path: string,
  signal: AbortSignal,
  advice = "",
): Promise<InputFile> {
  const isStandard = path === STANDARD_STREAM;
  const name = isStandard ? "standard input" : path;
  const checkSize = (bytes: number) => {
    if (bytes <= MAX_FILE_BYTES) return;
    const cause = `the file is larger than the limit of ${MAX_FILE_BYTES / MIB} MiB`;
    throw refusal("too-large", name, cause);
  };
  try {
    const status = statusOf(path, STDIN);
    if (!status) throw refusal("system", name, `there is no such file${advice && `; ${advice}`}`);
    checkSize(Number(status.size));
    if (!isStandard && status.isFile()) return { name, bytes: await readFile(path, { signal }) };
    if (isStandard && process.stdin.isTTY) showAside(`Reading from the keyboard, until ${END_KEY}`);
    const stream: Readable = isStandard ? process.stdin : createReadStream(path);
    const chunks: Buffer[] = [];
    let length = 0;
    await impatiently(signal, async () => {
      for await (const chunk of addAbortSignal(signal, stream)) {
        length += chunk.length;
        checkSize(length); // A pipe has no size to ask for.
        chunks.push(chunk);
      }
    });
    return { name, bytes: Buffer.concat(chunks) };
  } catch (error) {
    throw explained(error, name, "read");
  }
}

/** The first few characters of an ordinary file; empty for anything else, or if there is none. */
export async function startOfFile(path: string): Promise<string> {
  try {
    if (!statusOf(path, STDIN)?.isFile()) return "";
    return await text(createReadStream(path, { end: 63 }));
  } catch (error) {
    throw explained(error, path, "read");
  }
}

function isStandardOutput(path: string, status: BigIntStats | undefined): boolean {
  if (path === STANDARD_STREAM) return true;
  return status !== undefined && isSameFile(status, statusOf(STANDARD_STREAM, STDOUT));
}

/** Where `path` leads through any links. Unlike for `realpath`, no file need be there yet. */
async function destinationOf(path: string): Promise<string> {
  if (!lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
  const target = await readlink(path);
  // `join` would cancel ".." against a folder that may be a link itself.
  return destinationOf(isAbsolute(target) ? target : dirname(path) + sep + target);
}

/** A file is replaced by way of a draft beside it, so its folder must take new files. */
async function checkFolderOf(path: string): Promise<void> {
  const folder = dirname(await destinationOf(path));
  await access(folder, constants.W_OK).catch((error) => {
    throw explained(error, `the folder ${resolve(folder)}`, `used for ${basename(path)}`);
  });
}

/** Refuses, before any work is done, an output that is one of the inputs or cannot be written. */
export async function checkOutput(path: string, inputs: string[]): Promise<void> {
  try {
    const output = statusOf(path, STDOUT);
    if (output?.isFile() && inputs.some((input) => isSameFile(output, statusOf(input, STDIN)))) {
      throw refusal("output-is-input", path, "this is an input, so it will not be overwritten");
    }
    if (isStandardOutput(path, output)) return;
    if (output?.isDirectory()) throw refusal("system", path, "cannot be written: it is a folder");
    if (output) await access(path, constants.W_OK);
    if (!output || output.isFile()) await checkFolderOf(path);
  } catch (error) {
    throw explained(error, path, "written");
  }
}

async function fill(file: FileHandle, chunks: Chunks, signal: AbortSignal): Promise<void> {
  try {
    for await (const chunk of chunks) {
      signal.throwIfAborted();
      await file.writeFile(chunk);
    }
    if ((await file.stat()).isFile()) await file.sync();
  } finally {
    await file.close();
  }
}

/** Writes beside `path` and then renames, so that the old file stays whole until the new one is. */
async function replaceFile(path: string, chunks: Chunks, signal: AbortSignal, mode?: number) {
  const folder = await realpath(dirname(path));
  const draft = join(folder, `.parlour-${Math.random().toString(36).slice(2)}.tmp`);
  const file = await open(draft, "wx", mode);
  try {
    await fill(file, chunks, signal);
    // The umask may have taken some away. Not every file system has permissions.
    if (mode !== undefined) await chmod(draft, mode).catch(() => {});
    signal.throwIfAborted();
    await rename(draft, path);
  } catch (error) {
    await rm(draft, { force: true });
    throw error;
  }
}

export async function writeOutput(path: string, chunks: Chunks, signal: AbortSignal) {
  try {
    const old = statusOf(path, STDOUT);
    if (isStandardOutput(path, old)) {
      for await (const chunk of chunks) {
        signal.throwIfAborted();
        await print(chunk, signal);
      }
    } else if (!old || old.isFile()) {
      await replaceFile(await destinationOf(path), chunks, signal, old && Number(old.mode) & 0o777);
    } else {
      // A device or a named pipe must stay what it is.
      await impatiently(signal, async () => fill(await open(path, "w"), chunks, signal));
    }
  } catch (error) {
    // Windows gives this for a file that is open, and others for one that belongs to someone else.
    if (systemCodeOf(error) === "EPERM" && (error as NodeJS.ErrnoException).syscall === "rename") {
      const cause = "cannot be replaced: another program has it open, or it is not yours to change";
      throw refusal("system", path, cause);
    }
    throw explained(error, path, "written");
  }
}
