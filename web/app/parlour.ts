import { type FileKind, type InputFile, MAX_FILE_BYTES } from "../api/input-types.ts";
import { describeProblem } from "../api/problem.ts";
import { DeckModel } from "./deck/deck-model.ts";
import { readLink } from "./link.ts";
import { messageOf } from "./shared/format.ts";
import { Runtime } from "./shared/runtime.ts";
import { asProblem, textFile } from "./shared/source.ts";
import { Store } from "./shared/store.ts";
import { WordsModel } from "./words/words-model.ts";

export type View = "home" | "deck" | "words";

interface State {
  view: View;
  /** Why files or a link were turned away before either puzzle saw them. */
  complaints: string[];
  newRelease: boolean;
}

/** A file whose kind is known, or a complaint about one. */
type Arrival = (InputFile & { kind: FileKind }) | string;

const leftOut = ({ name }: InputFile, reason: string) =>
  `${name} was left out: ${reason}. If it is of another kind, paste it into that kind's editor.`;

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
      const arrivals: Arrival[] = [];
      for (const file of files) {
        const read = await readFile(file);
        arrivals.push(typeof read === "string" ? read : await this.identify(read));
      }
      this.take(arrivals);
    });
  }

  openPasted(text: string): void {
    // An installed page has no address bar to paste a link into.
    const fragment = /^[^\s#]+(#v=\S+)$/.exec(text.trim())?.[1];
    if (fragment) {
      history.pushState(null, "", fragment);
      this.followAddress();
      return;
    }
    this.runtime.attempt(async () => {
      const arrival = await this.identify(textFile("Pasted text", text));
      this.take([
        typeof arrival === "string" ? arrival : { ...arrival, name: `Pasted ${arrival.kind}` },
      ]);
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

  private identify(file: InputFile): Promise<Arrival> {
    return this.runtime
      .use("inputTools", (tools) => tools.call("identify", file))
      .then(
        (kind) => ({ ...file, kind }),
        (error) => describeProblem(asProblem(error)),
      );
  }

  private take(arrivals: Arrival[]): void {
    const files = arrivals.filter((arrival) => typeof arrival !== "string");
    const ofKind = (wanted: FileKind) => files.filter(({ kind }) => kind === wanted);
    const decks = ofKind("deck");
    const [games, ...moreGames] = ofKind("games");
    const [words, ...moreWords] = ofKind("words");
    if (decks.length > 0) this.deck.open(decks);
    if (games || words) this.words.open({ games, words });
    if (files.length > 0) this.go(games || words ? "words" : "deck");
    this.update({
      complaints: [
        ...arrivals.filter((arrival) => typeof arrival === "string"),
        ...moreGames.map((file) => leftOut(file, `${games?.name} also holds grids`)),
        ...moreWords.map((file) => leftOut(file, `${words?.name} also holds words`)),
      ],
    });
  }
}

/** The file's bytes, or why they were not read. */
async function readFile(file: File): Promise<InputFile | string> {
  const { name, size } = file;
  if (size > MAX_FILE_BYTES) {
    return `${name}: the file is larger than the limit of ${MAX_FILE_BYTES / 2 ** 20} MiB`;
  }
  return file.arrayBuffer().then(
    (buffer) => ({ name, bytes: new Uint8Array(buffer) }),
    () => `${name}: this cannot be read. Is it a folder?`,
  );
}
