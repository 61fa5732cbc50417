import { createHash } from "node:crypto";
import { mkdir, rename, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";

export interface BuiltFile {
  path: string;
  content: string | Buffer;
}

const sha256 = (content: string | Buffer) => createHash("sha256").update(content);

export const integrity = (content: string | Buffer) => `sha256-${sha256(content).digest("base64")}`;
export const fingerprint = (content: string) => sha256(content).digest("hex").slice(0, 10);

/** The site and the package are built at once and both write parts, so each file lands whole. */
export async function writeFiles(folder: string, files: BuiltFile[]): Promise<void> {
  for (const { path, content } of files) {
    const place = join(folder, path);
    const draft = `${place}.${process.pid}`;
    await mkdir(dirname(place), { recursive: true });
    await writeFile(draft, content, { mode: String(content).startsWith("#!") ? 0o755 : 0o644 });
    await rename(draft, place);
  }
}
