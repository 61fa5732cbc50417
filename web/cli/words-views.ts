import {
  DIRECTION_NAMES,
  type GameDetail,
  type Hit,
  type NearMiss,
  type WordsSummary,
} from "../api/words-types.ts";
import { counted, grouped, harmless, type Painter, painterFor } from "./terminal.ts";
import type { Mask } from "./words-puzzle.ts";

/** As it was typed, but in capitals if that loses nothing: programs read these lines too. */
function shown(entry: string): string {
  return /^[a-z]+$/i.test(entry) ? entry.toUpperCase() : harmless(entry);
}

/** Tiles that no word covers are in lower case, so that colour is not the only sign. */
function gridView({ width, height, tiles, hits }: GameDetail, paint: Painter): string {
  const covered = new Set(hits.flatMap((hit) => hit.tiles));
  const margin = String(height - 1).length;
  const columns = Array.from({ length: width }, (_, x) => x);
  const cellWidth = tiles.reduce(
    (most, { length }) => Math.max(most, length),
    String(width - 1).length,
  );
  const cell = (text: string | number) => String(text).padStart(cellWidth);
  const tile = (index: number) => {
    const letters = cell(tiles[index] || ".");
    return covered.has(index) ? paint("green", letters) : paint("dim", letters.toLowerCase());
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

/** Where a word starts, and each way that it goes: `0,2 E SE S`. */
export function placeView({
  x,
  y,
  direction,
  path,
}: Pick<Hit, "x" | "y" | "direction" | "path">): string {
  const steps = [...(path ?? String(direction))].map((step) => DIRECTION_NAMES[Number(step) - 1]);
  return `${x},${y} ${steps.join(" ")}`;
}

function hitsView({ hits, hitCount }: GameDetail, mask: Mask, screenWidth: number): string {
  const longest = hits.reduce((most, { entry }) => Math.max(most, entry.length), 0);
  const items = hits.map((hit) => `${mask(shown(hit.entry)).padEnd(longest)} ${placeView(hit)}`);
  const more = hitCount > hits.length ? `and ${grouped(hitCount - hits.length)} more\n` : "";
  return inColumns(items, screenWidth) + more;
}

function nearView(miss: NearMiss, { tiles, width }: GameDetail): string {
  const mends = miss.mends.map(
    ({ tile, letter }) =>
      `${tiles[tile]} at ${tile % width},${Math.floor(tile / width)} were ${letter}`,
  );
  return `Nearly: ${shown(miss.entry)} ${placeView(miss)}, if ${harmless(mends.join(" and "))}\n`;
}

/** What the solver of a word search wants to know besides where the words are. */
export function remainsView(game: GameDetail, { near }: WordsSummary): string {
  const { missing, missingCount, leftover } = game;
  const words =
    missingCount > missing.length ? counted(missingCount, "word") : missing.map(shown).join(", ");
  const nearly = near.map((miss) => nearView(miss, game)).join("");
  return `Not found: ${words || "none"}\n${nearly}Letters left over: ${leftover || "none"}\n`;
}

export function gameView(
  number: number,
  game: GameDetail,
  summary: WordsSummary,
  mask: Mask,
  stream: NodeJS.WriteStream,
): string {
  const paint = painterFor(stream);
  const totals = `${counted(game.hitCount, "occurrence")}, ${counted(game.points, "point")}`;
  const parts = [
    summary.title && `${paint("bold", harmless(summary.title))}\n`,
    `${paint("bold", `Game ${number}`)}: ${totals}\n`,
    gridView(game, paint),
    hitsView(game, mask, stream.columns || 80),
    remainsView(game, summary),
  ];
  return parts.filter(Boolean).join("\n");
}
