// The fields of a link to a grid, which docs/links.md describes. Each must keep its meaning.
import type { HiddenMessage, Sheet } from "../../api/words-making.ts";
import { ACCENTS, type GameDetail, Q_RULES } from "../../api/words-types.ts";
import type { Look } from "../../paper/layout.ts";
import type { Start } from "../items/item.ts";
import { DAMAGED, type LinkFields, oneOf } from "../shared/link.ts";
import { exactFile } from "../shared/source.ts";
import { formerAccents } from "./former-accents.ts";
import { lengthOf } from "./inputs/built-in-lists.ts";
import type { Result } from "./job.ts";
import { rowsOf } from "./picture/tiles.ts";
import { PLAYING_KIND } from "./play/playing.ts";
import { typedGrid } from "./typed-grid.ts";
import { type Inputs, titleOf, type WordsWork, wordsStart } from "./work.ts";

const SEPARATOR = ".";
const HOLE = "_";
/** What a link with no `q` has always meant, whatever the kind's default is now. */
const USUAL_Q = { lines: "either", boggle: "always-qu" } as const;
const MAX_LINKED_TILES = 100 * 100;

/**
 * A list of the user's own travels as the words found, so all of those must be in hand. With none of
 * the others among them, they would be the answers.
 */
export function canLink(game: GameDetail, { builtIn }: Result, hides: boolean): boolean {
  const hasFound = game.hits.length === game.hitCount;
  const hasMissing = game.missing.length === game.missingCount;
  const hasList = Boolean(builtIn) || (hasFound && (hasMissing || !hides));
  return game.tiles.length <= MAX_LINKED_TILES && hasList;
}

function rowText(tiles: string[]): string {
  const marks = tiles.map((tile) => tile || HOLE);
  if (marks.every((mark) => [...mark].length === 1)) return marks.join("");
  // It is a space that tells a long tile from two short ones, even if the tile is alone.
  return marks.length > 1 ? marks.join(" ") : `${marks[0]} `;
}

/** The words found, in the list's order, and those not found if they are few. */
function linkedEntries({ hits, missing, missingCount }: GameDetail): string[] {
  const found = hits.toSorted((a, b) => a.line - b.line).map(({ entry }) => entry);
  // A list may not be empty, so where nothing was found some words go even so.
  const goesWhole = missing.length === missingCount || found.length === 0;
  return [...new Set(found), ...(goesWhole ? missing : [])];
}

const entryFields = (entries: string[]) =>
  entries.some((entry) => entry.includes(SEPARATOR))
    ? { word: entries }
    : { words: entries.join(SEPARATOR) };

const messageFields = (message: HiddenMessage | undefined) => ({
  message: message?.blanks,
  step: message && message.step > 1 ? String(message.step) : undefined,
});

/** For a pupil. */
export function linkToSheet(sheet: Sheet, { title, isLowerCase }: Look): LinkFields {
  const { message, words } = sheet;
  const grid = rowsOf(sheet).map(rowText).join(SEPARATOR);
  return {
    grid,
    rule: "lines",
    q: "as-written",
    accents: formerAccents(grid, words.join()) && "auto",
    ...entryFields(words.toSorted()),
    title,
    case: isLowerCase ? "lower" : undefined,
    ...messageFields(message),
    answers: "hidden",
  };
}

export function linkTo(
  game: GameDetail,
  result: Result,
  work: WordsWork,
  hides: boolean,
): LinkFields {
  const { minLength, isRound, accents } = result.inputs;
  const { rule, q, minLength: usedLength } = result.summary.rules;
  const entries = result.builtIn ? [] : linkedEntries(game);
  // The order of the list must not hint at where its words lie.
  if (hides) entries.sort();
  const grid = rowsOf(game).map(rowText).join(SEPARATOR);
  return {
    grid,
    rule,
    q: q === USUAL_Q[rule] ? undefined : q,
    min: (isRound ? usedLength : minLength)?.toString(),
    accents: accents ?? (formerAccents(grid, entries.join()) && "auto"),
    list: result.builtIn && lengthOf(result.builtIn),
    edition: result.builtIn?.startsWith("first-") === false ? "2" : undefined,
    ...entryFields(entries),
    title: titleOf(work, result.summary.title),
    case: work.isLowerCase ? "lower" : undefined,
    ...messageFields(work.message),
    answers: hides ? "hidden" : undefined,
  };
}

function countIn(field: string | null, most: number): number | undefined {
  if (field === null) return undefined;
  if (!/^[1-9]\d*$/.test(field) || Number(field) > most) throw new Error(DAMAGED);
  return Number(field);
}

export function readLink(fields: URLSearchParams): Start {
  const rows = fields.get("grid")?.split(SEPARATOR) ?? [];
  const entries = fields.get("words")?.split(SEPARATOR) ?? fields.getAll("word");
  const rule = oneOf(fields.get("rule"), ["lines", "boggle"]) ?? "lines";
  const length = oneOf(fields.get("list"), ["short", "full"]) ?? "short";
  const blanks = fields.get("message");

  const inputs: Inputs = {
    ...typedGrid("Grid from a link", rows),
    ...(entries.length > 0
      ? { words: exactFile("Words from a link", entries.join("\n")) }
      : { builtIn: fields.get("edition") === "2" ? length : `first-${length}` }),
    kind: rule === "boggle" ? "board" : undefined,
    q: oneOf(fields.get("q"), Q_RULES) ?? USUAL_Q[rule],
    minLength: countIn(fields.get("min"), 999),
    accents: oneOf(fields.get("accents"), ACCENTS) ?? formerAccents(rows.join(), entries.join()),
  };
  const look = {
    title: fields.get("title") ?? undefined,
    isLowerCase: fields.get("case") === "lower",
    message: blanks
      ? { blanks, step: countIn(fields.get("step"), MAX_LINKED_TILES) ?? 1 }
      : undefined,
  };
  const hidesAnswers = fields.get("answers") === "hidden";
  const kind = hidesAnswers ? PLAYING_KIND[rule] : (inputs.kind ?? "word-search");
  return wordsStart(kind, { inputs, ...look }, { hidesAnswers });
}
