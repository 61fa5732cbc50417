import { computed, signal } from "@preact/signals";
import { DeckModel } from "../deck/deck-model.ts";
import { Intake } from "../intake/intake.ts";
import { type History, Part } from "../items/part.ts";
import type { Arrival, Puzzle, PuzzleName, Shell } from "../items/puzzle.ts";
import { Workspace } from "../items/workspace.ts";
import { Runtime } from "../shared/runtime.ts";
import { WordsModel } from "../words/words-model.ts";
import { Address, type Screen } from "./address.ts";

/** The whole page: the two puzzles, the ways into them, and the workspace that keeps it all. */
export class Parlour implements Shell {
  readonly runtime = new Runtime();
  readonly deck = new DeckModel(this);
  readonly words = new WordsModel(this);
  readonly puzzles: Record<PuzzleName, Puzzle> = { deck: this.deck, words: this.words };

  /** Why files or a link were turned away. */
  readonly complaints = signal<string[]>([]);
  readonly hasNewRelease = signal(false);
  /** How far down each screen was scrolled. */
  readonly scroll = new Part({}, { home: 0, deck: 0, words: 0 } satisfies Record<Screen, number>);
  readonly intake: Intake = new Intake(this, this.puzzles);
  readonly address = new Address(this.puzzles, (complaint) => {
    this.complaints.value = complaint ? [complaint] : [];
  });
  readonly workspace = new Workspace({
    deck: this.deck.part,
    words: this.words.part,
    intake: this.intake.part,
    scroll: this.scroll,
  });

  /** The puzzle on show, which is the one that Undo acts on. */
  readonly puzzle = computed(() => {
    const screen = this.address.screen.value;
    return screen === "home" ? undefined : this.puzzles[screen];
  });

  async start(): Promise<void> {
    await this.workspace.open(() => this.resume());
    this.address.start();
  }

  show(screen: PuzzleName): void {
    this.scroll.move({ [screen]: 0 });
    this.address.show(screen);
  }

  complain(text: string): void {
    this.complaints.value = [...this.complaints.value.filter((other) => other !== text), text];
  }

  take(arrivals: Arrival[]): void {
    this.complaints.value = [];
    this.intake.take(arrivals);
  }

  travel(way: keyof History): void {
    const puzzle = this.puzzle.value;
    if (!puzzle?.part.snapshot.value[way].length) return;
    puzzle.part.travel(way);
    puzzle.resume();
  }

  clear(): void {
    this.workspace.clear();
    this.intake.forget();
    this.complaints.value = [];
    this.resume();
  }

  unclear(): void {
    this.workspace.unclear();
    this.resume();
  }

  private resume(): void {
    for (const puzzle of Object.values(this.puzzles)) puzzle.resume();
  }
}
