import { addressOf } from "../../shared/link.ts";
import { Samples } from "../../shared/tiles.tsx";
import { BOARD_SAMPLES } from "../board/kind.tsx";
import { WORD_SEARCH_SAMPLES } from "../word-search/samples.ts";
import { CONTEST_SAMPLES } from "./samples.ts";

export function ContestHome() {
  return (
    <section class="panel puzzle">
      <WordsPicture />
      <h2>Find every word</h2>
      <p>
        Words hide in a grid along straight lines, in <b>eight directions</b>, and score a point a
        letter. Or <a href={addressOf.blank("contest")}>type a grid</a>.
      </p>
      <Samples samples={[...CONTEST_SAMPLES, ...WORD_SEARCH_SAMPLES, ...BOARD_SAMPLES]} />
    </section>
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
