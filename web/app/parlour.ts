import { type FileKind, type InputFile, MAX_FILE_BYTES } from "../api/input-types.ts";
import { ParlourError } from "../api/problem.ts";
import { DeckModel } from "./deck/deck-model.ts";
import { readLink } from "./link.ts";
import { messageOf } from "./shared/format.ts";
import { Runtime } from "./shared/runtime.ts";
import { textFile } from "./shared/source.ts";
import { Store } from "./shared/store.ts";
import { WordsModel } from "./words/words-model.ts";

export type View = "home" | "deck" | "words";

interface State {
  view: View;
  /** Why files or a link were turned away before either puzzle saw them. */
  complaints: string[];
  newRelease: boolean;
}

const KIND_NAMES: Record<FileKind, string> = {
  deck: "decks",
  games: "grids",
  words: "a word list",
};

/** The whole page: which puzzle is showing, and which of them a file or a link is meant for. */
export class Parlour extends Store<State> {
  readonly runtime = new Runtime();
  readonly deck = new DeckModel(this.runtime, () => this.forgetLink());
  readonly words = new WordsModel(this.runtime, () => this.forgetLink());

  constructor() {
    super({ view: "home", complaints: [], newRelease: false });
  }

  go(view: View): void {
    const fragment = view === "home" ? "" : `#${view}`;
    if (location.hash !== fragment) history.pushState(null, "", fragment || "#");
    this.update({ view, complaints: [] });
  }

  followAddress(): void {
    const fragment = location.hash.slice(1);
    const view = fragment === "deck" || fragment === "words" ? fragment : "home";
    try {
      const link = readLink(fragment);
      if (link?.kind === "deck") this.deck.openLink(link);
      if (link?.kind === "grid") this.words.openLink(link);
      const linked = link && (link.kind === "deck" ? "deck" : "words");
      this.update({ view: linked ?? view, complaints: [] });
    } catch (error) {
      this.update({ complaints: [messageOf(error)] });
    }
  }

  openFiles(files: File[]): void {
    this.runtime.attempt(async () => {
      const taken: Partial<Record<FileKind, InputFile>> = {};
      const complaints: string[] = [];
      for (const file of files) {
        const input = await readFile(file).catch((error) => void complaints.push(error.message));
        const kind = input && (await this.identify(input, complaints));
        if (!kind) continue;
        const rival = taken[kind];
        if (rival) {
          complaints.push(
            `${file.name} was left out: ${rival.name} also holds ${KIND_NAMES[kind]}.`,
          );
        } else taken[kind] = input;
      }
      this.take(taken, complaints);
    });
  }

  openPasted(text: string): void {
    this.runtime.attempt(async () => {
      const complaints: string[] = [];
      const input = textFile("Pasted text", text);
      const kind = await this.identify(input, complaints);
      this.take(kind ? { [kind]: { ...input, name: `Pasted ${kind}` } } : {}, complaints);
    });
  }

  dismissComplaints(): void {
    this.update({ complaints: [] });
  }

  announceRelease(): void {
    this.update({ newRelease: true });
  }

  /** The address must not go on naming a puzzle that is no longer the one on show. */
  private forgetLink(): void {
    if (location.hash.includes("=")) history.replaceState(null, "", `#${this.state.view}`);
  }

  private identify(input: InputFile, complaints: string[]): Promise<FileKind | undefined> {
    return this.runtime
      .use("inputTools", (tools) => tools.call("identify", input))
      .catch((error) => {
        if (!(error instanceof ParlourError)) throw error;
        complaints.push(error.message);
        return undefined;
      });
  }

  private take(files: Partial<Record<FileKind, InputFile>>, complaints: string[]): void {
    const { deck, games, words } = files;
    if (deck) this.deck.open(deck);
    if (games || words) this.words.open({ games, words });
    if (games || words || deck) this.go(games || words ? "words" : "deck");
    this.update({ complaints });
  }
}

async function readFile(file: File): Promise<InputFile> {
  const { name, size } = file;
  if (size > MAX_FILE_BYTES) {
    throw new Error(
      `${name}: the file is larger than the limit of ${MAX_FILE_BYTES / 2 ** 20} MiB`,
    );
  }
  const buffer = await file.arrayBuffer().catch(() => {
    throw new Error(`${name}: this cannot be read. Is it a folder?`);
  });
  return { name, bytes: new Uint8Array(buffer) };
}
