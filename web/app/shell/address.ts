import { effect, signal } from "@preact/signals";
import type { Puzzle, PuzzleName } from "../items/puzzle.ts";
import { messageOf } from "../shared/format.ts";
import { DAMAGED, linkFields } from "../shared/link.ts";

export type Screen = PuzzleName | "home";

/** Marks an entry of the browser's history whose link has been opened. */
const OPENED = "opened";

/** The address bar, which names the screen on show, or a link to the puzzle on it. */
export class Address {
  readonly screen = signal<Screen>("home");
  /** A link that Back or Forward came to, and that was left shut so as to keep later work. */
  readonly passedLink = signal<string>();
  private readonly puzzles: Record<PuzzleName, Puzzle>;
  private readonly onArrival: (complaint?: string) => void;

  constructor(puzzles: Record<PuzzleName, Puzzle>, onArrival: (complaint?: string) => void) {
    this.puzzles = puzzles;
    this.onArrival = onArrival;
  }

  start(): void {
    this.follow();
    addEventListener("hashchange", () => this.follow());
    // The address must not go on naming a puzzle that is no longer the one on show.
    effect(() => {
      const screen = this.screen.value;
      if (screen === "home" || this.puzzles[screen].part.link.value === location.hash) return;
      if (history.state === OPENED) history.replaceState(null, "", `#${screen}`);
    });
  }

  show(screen: PuzzleName): void {
    if (screen !== this.screen.value) history.pushState(null, "", `#${screen}`);
    this.screen.value = screen;
    this.passedLink.value = undefined;
  }

  openLink(fragment: string): void {
    history.pushState(null, "", fragment);
    this.follow();
  }

  private follow(): void {
    const fragment = location.hash;
    this.passedLink.value = undefined;
    this.onArrival();
    try {
      const fields = linkFields(fragment);
      this.screen.value = fields ? this.followLink(fragment, fields) : screenOf(fragment);
    } catch (error) {
      this.onArrival(messageOf(error));
    }
  }

  private followLink(fragment: string, fields: URLSearchParams): PuzzleName {
    if (!fields.get("deck") && !fields.get("grid")) throw new Error(DAMAGED);
    const name = fields.get("deck") ? "deck" : "words";
    const puzzle = this.puzzles[name];
    if (puzzle.part.link.value !== fragment) {
      if (history.state === OPENED && puzzle.part.undoSteps.value.length > 0) {
        history.replaceState(null, "", `#${name}`);
        this.passedLink.value = fragment;
        return name;
      }
      puzzle.openLink(fields);
      puzzle.part.markAsFrom(fragment);
    }
    history.replaceState(OPENED, "");
    return name;
  }
}

const screenOf = (fragment: string): Screen =>
  (["deck", "words"] as const).find((name) => fragment === `#${name}`) ?? "home";
