import { computed, signal } from "@preact/signals";
import type { FileKind, InputFile } from "../../api/input-types.ts";
import { pictureFormatOf } from "../../picture/format.ts";
import type { Item } from "../items/item.ts";
import type { Arrival, PuzzleFamily } from "../kinds/kind.ts";
import { questionAbout } from "../kinds/question/question-model.ts";
import { kindNamed, PUZZLE_FAMILIES } from "../kinds/table.ts";
import { textFile, vouchedFor } from "../shared/source.ts";
import type { Parlour } from "../shell/parlour.ts";
import { WORDS_FAMILY } from "../words/family.ts";
import {
  arrivalsOf,
  type Candidate,
  identify,
  identifyPicture,
  isClear,
  named,
  narrowed,
  PASTED,
  readFile,
} from "./candidates.ts";

/** Files that came together, and where they went. */
interface Delivery {
  arrivals: Arrival[];
  /** The item that was on show. */
  beside: Item | undefined;
  /** The items that they joined or started, each with its work just after. */
  homes: { item: Item; work: object }[];
}

const isFor = (family: PuzzleFamily, { kind }: Arrival) =>
  family.files.some(({ kinds }) => kinds.includes(kind));

/** Takes in files and pasted text. They complete the item on show, or else start their own. */
export class Intake {
  private readonly parlour: Parlour;
  private readonly latest = signal<Delivery>();

  /** The latest delivery, for as long as it is on show and nothing has been done with it. */
  readonly delivery = computed(() => {
    const homes = this.latest.value?.homes ?? [];
    const shown = this.parlour.desk.shown.value?.item;
    const isUntouched = homes.every(({ item, work }) => item.work.value === work);
    return isUntouched && homes.some(({ item }) => item === shown) ? this.latest.value : undefined;
  });

  constructor(parlour: Parlour) {
    this.parlour = parlour;
  }

  openFiles(files: File[]): void {
    this.open(() => Promise.all(files.map(readFile)));
  }

  openPasted(text: string): void {
    this.open(async () => [textFile(PASTED, text)]);
  }

  async take(unnamed: Arrival[], beside: Item | undefined, way?: "replaceState"): Promise<void> {
    const { parlour } = this;
    const arrivals = unnamed.map(named);
    const [firsts, others]: [Item[], Item[]] = [[], []];
    for (const family of PUZZLE_FAMILIES) {
      const [first, ...rest] = puzzlesIn(family, arrivals);
      others.push(...rest.map((puzzle) => parlour.keep(family.start(puzzle))));
      if (first) firsts.push(await this.house(family, first, beside));
    }
    parlour.complaints.value = [];
    parlour.address.show(firsts.at(-1) ?? beside, way);
    for (const item of firsts) parlour.desk.open(item);
    const homes = [...firsts, ...others].map((item) => ({ item, work: item.work.peek() }));
    this.latest.value = { arrivals, beside, homes };
  }

  /** Takes the latest files back, and opens them again with one as another kind. */
  retake({ arrivals, beside, homes }: Delivery, changed: Arrival, kind: FileKind): void {
    // Two files that were each taken for the other change places.
    const isSwap = arrivals.length === 2 && kind !== "deck";
    const kindOf = (arrival: Arrival) => {
      if (arrival === changed) return kind;
      return isSwap && arrival.kind === kind ? changed.kind : arrival.kind;
    };
    const again = arrivals.map((arrival) => ({
      ...arrival,
      kind: kindOf(arrival),
      file: arrival === changed ? vouchedFor(arrival.file, kind) : arrival.file,
    }));
    const started = homes.flatMap(({ item }) => (item === beside ? [] : item.id));
    if (started.length < homes.length) beside?.travel("undo");
    this.parlour.runtime.attempt(async () => {
      const item = beside && (await this.parlour.collection.open(beside.id));
      await this.take(again, item, started.length > 0 ? "replaceState" : undefined);
      this.parlour.collection.discard(started);
    });
  }

  private open(read: () => Promise<(InputFile | string)[]>): void {
    const { parlour } = this;
    // One delivery decides where the next goes.
    parlour.runtime.attemptInTurn(async () => {
      const files = await read();
      const outcomes = await Promise.all(
        files.map((file) => (typeof file === "string" ? file : this.identify(file, files.length))),
      );
      const candidates = outcomes.filter((outcome) => typeof outcome !== "string");
      if (candidates.length > 0) await this.sort(narrowed(candidates));
      for (const outcome of outcomes) if (typeof outcome === "string") parlour.complain(outcome);
    });
  }

  private async identify(file: InputFile, fileCount: number) {
    const { runtime, desk } = this.parlour;
    if (!pictureFormatOf(file)) return identify(runtime, file);
    const asList: Arrival[] = [{ file, kind: "words" }];
    const isWanted = () => this.completes(WORDS_FAMILY, asList, desk.shown.peek()?.item);
    return identifyPicture(runtime, file, fileCount > 1 || (await isWanted()));
  }

  /** A doubtful file is taken for its likeliest kind only if that is what the item on show lacks. */
  private async sort(candidates: Candidate[]): Promise<void> {
    const beside = this.parlour.desk.shown.peek()?.item;
    const arrivals = arrivalsOf(candidates);
    if (candidates.every(isClear)) return this.take(arrivals, beside);
    const [guess] = candidates.length === 1 ? arrivals : [];
    const family = guess && PUZZLE_FAMILIES.find((family) => isFor(family, guess));
    if (guess && family && beside && (await this.completes(family, [guess], beside))) {
      return this.take([{ ...guess, isGuess: true }], beside);
    }
    this.parlour.begin(questionAbout(candidates, beside?.id));
  }

  /** A sample or a link is whole as it stands, so files never join one. */
  private modelFor(family: PuzzleFamily, arrivals: Arrival[], item: Item | undefined) {
    if (!item || item.standing.peek() === "deleted") return undefined;
    const kind = kindNamed(item.kind.peek());
    const isOwn = item.standing.peek() === "kept" || item.work.peek() === kind.blank?.work;
    const suits = kind.showsPictures || !arrivals.some(({ file }) => pictureFormatOf(file));
    return isOwn && suits && kind.family === family
      ? { kind, model: this.parlour.desk.open(item) }
      : undefined;
  }

  private async completes(family: PuzzleFamily, arrivals: Arrival[], item: Item | undefined) {
    const open = this.modelFor(family, arrivals, item);
    return Boolean(await open?.kind.isCompletedBy?.(open.model, arrivals));
  }

  private async house(family: PuzzleFamily, arrivals: Arrival[], beside: Item | undefined) {
    const open = this.modelFor(family, arrivals, beside);
    if (open && (await this.completes(family, arrivals, beside))) {
      family.receive(open.model, arrivals);
      return open.model.item;
    }
    const passed = (await open?.kind.passOn?.(open.model, arrivals)) ?? [];
    return this.parlour.keep(family.start([...arrivals, ...passed]));
  }
}

/** The files for each item. A second grid, list or entry makes another, with the rest of the first. */
function puzzlesIn({ files }: PuzzleFamily, arrivals: Arrival[]): Arrival[][] {
  const groups = files.map(({ kinds, isRepeatable }) => {
    const group = arrivals.filter(({ kind }) => kinds.includes(kind));
    return isRepeatable ? [group] : group.map((arrival) => [arrival]);
  });
  const first = groups.map((choices) => choices[0] ?? []);
  const rest = groups.flatMap((choices, part) =>
    choices.slice(1).map((choice) => first.with(part, choice)),
  );
  return [first, ...rest].map((parts) => parts.flat()).filter((puzzle) => puzzle.length > 0);
}
