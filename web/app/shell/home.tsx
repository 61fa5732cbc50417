import { WordsHome } from "../kinds/contest/words-home.tsx";
import { DeckHome } from "../kinds/decks/deck-home.tsx";
import type { Parlour } from "./parlour.ts";

export function Home({ parlour }: { parlour: Parlour }) {
  return (
    <>
      <div class="welcome">
        <h1>Two parlour puzzles, solved while you watch</h1>
        <p class="soft">
          Try a sample, or bring your own: drop or paste a deck, a grid or a word list anywhere on
          this page.
        </p>
      </div>
      <div class="puzzles">
        <DeckHome model={parlour.deck} />
        <WordsHome model={parlour.words} />
      </div>
      <p class="soft aside">
        Each puzzle comes from a programming contest, whose files Parlour reads and writes:
        php-editors.com’s for the fewest moves, and About.com’s for the fastest search.
      </p>
    </>
  );
}
