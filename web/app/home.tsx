import { CardFace } from "./deck/card.tsx";
import { cardColour } from "./deck/cards.ts";
import type { Parlour } from "./parlour.ts";
import { DeckSamples, WordsSamples } from "./samples.tsx";
import { Icon } from "./shared/icons.tsx";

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
        <section class="panel puzzle">
          <DeckPicture />
          <h2>Put a deck in order</h2>
          <p>
            You may only <b>cut</b> it, <b>shuffle</b> it perfectly or <b>flip</b> it over. How few
            moves will do? Or <a href="#deck">type a deck</a>.
          </p>
          <DeckSamples model={parlour.deck} onOpen={() => parlour.go("deck")} />
        </section>
        <section class="panel puzzle">
          <WordsPicture />
          <h2>Find every word</h2>
          <p>
            Words hide in a grid along straight lines, in <b>eight directions</b>, and score a point
            a letter. Or <a href="#words">type a grid</a>.
          </p>
          <WordsSamples model={parlour.words} onOpen={() => parlour.go("words")} />
        </section>
      </div>
    </>
  );
}

function Fan({ cards }: { cards: string }) {
  return (
    <div class="fan">
      {[...cards].map((card, place) => (
        <div key={card} style={{ "--turn": place - (cards.length - 1) / 2 }}>
          <CardFace card={card} faces="letters" band={cardColour(card, "ABCabc").fill} />
        </div>
      ))}
    </div>
  );
}

function DeckPicture() {
  return (
    <div class="felt picture" role="img" aria-label="Six mixed cards, and the same cards in order">
      <Fan cards="aAbBcC" />
      <Icon name="up" turn={90} />
      <Fan cards="ABCabc" />
    </div>
  );
}

const PICTURE_ROWS = ["WORDSEP", "KIHTOML", "BENUFTA", "DRACHIY"];
const PICTURE_LOOPS = [
  { x: 50, y: 50, length: 400, turn: 0 },
  { x: 50, y: 50, length: 283, turn: 45 },
  { x: 350, y: 350, length: 300, turn: 180 },
  { x: 650, y: 50, length: 300, turn: 90 },
];

function WordsPicture() {
  return (
    <div
      class="felt picture"
      role="img"
      aria-label="A grid in which WORDS, WIN, CARD and PLAY are ringed"
    >
      <svg class="little-grid" viewBox="0 0 700 400" aria-hidden="true">
        {PICTURE_LOOPS.map(({ x, y, length, turn }, index) => (
          <path
            key={turn}
            class={`hue-${index + 1}`}
            d={`M0 37a37 37 0 0 1 0-74h${length}a37 37 0 0 1 0 74z`}
            transform={`translate(${x} ${y}) rotate(${turn})`}
          />
        ))}
        {PICTURE_ROWS.map((row, y) => (
          <text key={row} x="50 150 250 350 450 550 650" y={100 * y + 68}>
            {row}
          </text>
        ))}
      </svg>
    </div>
  );
}
