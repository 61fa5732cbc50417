import type { Replay } from "../api/deck-types.ts";
import type { GameDetail } from "../api/words-types.ts";
import { counted, grouped, type Painter, painterFor } from "./terminal.ts";

const MOVE_NAMES: Record<string, string> = { C: "cut", S: "shuffle", F: "flip" };
const DIRECTIONS = ["N", "NE", "E", "SE", "S", "SW", "W", "NW"];

/** A row for the deck at the start and after each move, with the cards in place picked out. */
export function stepsView({ moves, target, decks, inPlace }: Replay, paint: Painter): string {
  const width = String(moves.length).length;
  const rows = decks.map((deck, step) => {
    const move = MOVE_NAMES[moves.charAt(step - 1)] ?? "start";
    const cards = [...deck].map((card, at) => (card === target[at] ? paint("green", card) : card));
    const placed = paint("dim", `${String(inPlace[step]).padStart(2)} in place`);
    return `${String(step).padStart(width)}  ${move.padEnd(7)}  ${cards.join("")}  ${placed}\n`;
  });
  return rows.join("");
}

/** Tiles that no word covers are in lower case, so that colour is not the only sign. */
function gridView({ width, height, letters, hits }: GameDetail, paint: Painter): string {
  const covered = new Set(hits.flatMap((hit) => hit.tiles));
  const margin = String(height - 1).length;
  const columns = Array.from({ length: width }, (_, x) => x);
  const cell = (text: string | number) => String(text).padStart(String(width - 1).length);
  const tile = (index: number) => {
    const letter = cell(letters.charAt(index));
    return covered.has(index) ? paint("green", letter) : paint("dim", letter.toLowerCase());
  };
  const rows = Array.from({ length: height }, (_, y) => {
    const tiles = columns.map((x) => tile(y * width + x));
    return `${paint("dim", String(y).padStart(margin))}  ${tiles.join(" ")}\n`;
  });
  return `${" ".repeat(margin)}  ${paint("dim", columns.map(cell).join(" "))}\n${rows.join("")}`;
}

/** Fills columns from the top down, as a directory listing does. */
function inColumns(items: string[], screenWidth: number): string {
  const width = items.reduce((widest, item) => Math.max(widest, item.length), 0) + 4;
  const rowCount = Math.ceil(items.length / Math.max(1, Math.floor(screenWidth / width)));
  const rows = new Array<string>(rowCount).fill("");
  items.forEach((item, index) => {
    rows[index % rowCount] += item.padEnd(width);
  });
  return rows.map((row) => `${row.trimEnd()}\n`).join("");
}

function hitsView({ hits, hitCount }: GameDetail, screenWidth: number): string {
  const longest = hits.reduce((most, { word }) => Math.max(most, word.length), 0);
  const items = hits.map(({ word, x, y, direction, path }) => {
    const steps = [...(path || String(direction))].map((step) => DIRECTIONS[Number(step) - 1]);
    return `${word.padEnd(longest)} ${x},${y} ${steps.join(" ")}`;
  });
  const more = hitCount > hits.length ? `and ${grouped(hitCount - hits.length)} more\n` : "";
  return inColumns(items, screenWidth) + more;
}

/** What the solver of a word search wants to know besides where the words are. */
export function remainsView({ missing, missingCount, leftover }: GameDetail): string {
  const words = missingCount > missing.length ? counted(missingCount, "word") : missing.join(", ");
  return `Not found: ${words || "none"}\nLetters left over: ${leftover || "none"}\n`;
}

export function gameView(number: number, game: GameDetail, stream: NodeJS.WriteStream): string {
  const paint = painterFor(stream);
  const totals = `${counted(game.hitCount, "occurrence")}, ${counted(game.points, "point")}`;
  const parts = [
    `${paint("bold", `Game ${number}`)}: ${totals}\n`,
    gridView(game, paint),
    hitsView(game, stream.columns || 80),
    remainsView(game),
  ];
  return parts.filter(Boolean).join("\n");
}
