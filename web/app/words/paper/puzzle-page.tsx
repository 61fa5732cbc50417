// A word search as one picture, which scales to fill one page of A4 or Letter.
import { counted } from "../../shared/format.ts";
import { range } from "../../shared/numbers.ts";
import { entriesOf, type ShownGame } from "../game/shown-game.ts";
import { GridPicture } from "../picture/grid-picture.tsx";
import { ON_PAPER } from "../picture/palettes.ts";

/** What A4 and Letter both have inside their margins, in points. */
const PAGE = { width: 500, height: 690 };
const HEAD = 64;
const GAP = 18;
const MAX_TILE = 40;
const MAX_SIDE = 100;
const TYPE = { largest: 13, smallest: 3, step: 0.5, leading: 1.5 };
/** A generous share of its height for a letter's width, since the font is the reader's. */
const LETTER_WIDTH = 0.68;

export const fitsOnePage = ({ width, height }: ShownGame) => Math.max(width, height) <= MAX_SIDE;

/** The largest type in which the words fit the room, set in columns. */
function setInColumns(entries: string[], room: number) {
  const longest = Math.max(1, ...entries.map((entry) => entry.length));
  for (let size = TYPE.largest; ; size -= TYPE.step) {
    const fitting = Math.floor(PAGE.width / (size * (LETTER_WIDTH * longest + 2)));
    const rows = Math.ceil(entries.length / Math.max(1, Math.min(fitting, size > 9 ? 5 : 20))) || 1;
    const height = rows * size * TYPE.leading;
    if ((fitting > 0 && height <= room) || size <= TYPE.smallest) return { size, rows, height };
  }
}

interface Props {
  game: ShownGame;
  title: string;
  isLowerCase: boolean;
  /** The key rings the words. The pupil's sheet holds nothing that tells where they are. */
  isKey: boolean;
}

export function PuzzlePage({ game, title, isLowerCase, isKey }: Props) {
  const { width, height } = game;
  // The words of a board are its answers.
  const listed = game.style === "paths" ? [] : entriesOf(game);
  const entries = listed.map((entry) => (isLowerCase ? entry.toLowerCase() : entry));
  const spare = counted(game.spareLetters.length, "letter");
  const notes = [`Words run from dot to arrow. Left over: ${spare}.`, ...leftoverLines(game)];
  const body = PAGE.height - HEAD - GAP - (notes.length + 1) * NOTE.leading;
  const words = setInColumns(entries, 0.36 * body);
  const scale = Math.min(MAX_TILE, (PAGE.width - 2) / width, (body - words.height) / height);
  const left = (PAGE.width - width * scale) / 2;
  const wordsTop = HEAD + height * scale + GAP;
  const columns = Math.ceil(entries.length / words.rows);
  const heading = isKey ? `${title}: key` : title;
  return (
    <svg
      xmlns="http://www.w3.org/2000/svg"
      class="puzzle-page"
      role="img"
      aria-label={heading}
      viewBox={`0 0 ${PAGE.width} ${PAGE.height}`}
      width={`${PAGE.width}pt`}
      height={`${PAGE.height}pt`}
      font-family="Figtree, system-ui, sans-serif"
      fill={ON_PAPER.letter}
    >
      <rect width={PAGE.width} height={PAGE.height} fill={ON_PAPER.ground} />
      <text
        x={PAGE.width / 2}
        y={26}
        text-anchor="middle"
        font-family="Georgia, serif"
        font-weight="600"
        font-size={Math.min(26, PAGE.width / (LETTER_WIDTH * heading.length))}
      >
        {heading}
      </text>
      {!isKey && (
        <text x={PAGE.width / 2} y={51} text-anchor="middle" font-size={11}>
          Name {"_".repeat(36)}
        </text>
      )}
      <g transform={`translate(${left} ${HEAD})`}>
        <GridPicture
          game={{ ...game, style: "loops" }}
          hits={isKey ? game.hits : []}
          isLowerCase={isLowerCase}
          palette={ON_PAPER}
          view={{ x: 0, y: 0, width, height }}
          scale={scale}
          hasAxes={false}
        />
        <rect
          width={width * scale}
          height={height * scale}
          rx={6}
          fill="none"
          stroke={ON_PAPER.edge}
        />
      </g>
      <g font-size={words.size}>
        {range(0, entries.length).map((index) => (
          <text
            key={index}
            x={words.size + (Math.floor(index / words.rows) * PAGE.width) / columns}
            y={wordsTop + ((index % words.rows) * TYPE.leading + 1) * words.size}
          >
            {entries[index]}
          </text>
        ))}
      </g>
      {isKey &&
        notes.map((note, line) => (
          <text
            key={line}
            x={PAGE.width / 2}
            y={wordsTop + words.height + (line + 1.5) * NOTE.leading}
            text-anchor="middle"
            font-size={NOTE.size}
          >
            {note}
          </text>
        ))}
    </svg>
  );
}

const NOTE = { size: 7, leading: 9, letters: 88, mostLines: 8 };

/** The leftover letters, in lines that fit the page. A large grid's are more than any message. */
function leftoverLines({ spareLetters }: ShownGame): string[] {
  const count = Math.ceil(spareLetters.length / NOTE.letters);
  const lines = range(0, Math.min(count, NOTE.mostLines)).map((line) =>
    spareLetters.slice(line * NOTE.letters, (line + 1) * NOTE.letters).join(""),
  );
  return count > NOTE.mostLines ? [...lines, "…"] : lines;
}
