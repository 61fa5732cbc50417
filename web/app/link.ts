// The link format, which docs/hosting.md describes. Every version must open for ever.
import type { QRule, Rule } from "../api/words-types.ts";

export interface DeckLink {
  kind: "deck";
  deck: string;
  /** Null when the link holds no answer. */
  moves: string | null;
  /** Empty for the deck in order. */
  target: string;
}

export type BuiltInList = "short" | "full";

export interface GridLink {
  kind: "grid";
  rows: string[];
  list: BuiltInList | string[];
  rule: Rule;
  q: QRule | undefined;
}

type Link = DeckLink | GridLink;

const VERSION = "1";
const SEPARATOR = ".";

const DAMAGED = "This link is incomplete or damaged.";
const TOO_NEW = "This link was made by a newer version of Parlour.";

function fields(link: Link): Record<string, string | null | undefined> {
  if (link.kind === "deck") return { deck: link.deck, target: link.target, moves: link.moves };
  const { rows, rule, q, list } = link;
  const words = Array.isArray(list) ? { words: list.join(SEPARATOR) } : { list };
  return { grid: rows.join(SEPARATOR), rule, q, ...words };
}

export function linkAddress(link: Link): string {
  const query = new URLSearchParams({ v: VERSION });
  for (const [name, value] of Object.entries(fields(link))) if (value) query.set(name, value);
  return new URL(`#${query}`, location.href).href;
}

function oneOf<Value extends string>(value: string | null, allowed: Value[]): Value | undefined {
  if (value === null) return undefined;
  if (!allowed.includes(value as Value)) throw new Error(DAMAGED);
  return value as Value;
}

/** Null when the fragment is no link at all. Throws when it is one that cannot be opened. */
export function readLink(fragment: string): Link | null {
  const query = new URLSearchParams(fragment);
  const version = query.get("v");
  if (version === null) return null;
  if (version !== VERSION) throw new Error(Number(version) > Number(VERSION) ? TOO_NEW : DAMAGED);

  const deck = query.get("deck");
  if (deck) {
    return { kind: "deck", deck, moves: query.get("moves"), target: query.get("target") ?? "" };
  }
  const grid = query.get("grid");
  if (!grid) throw new Error(DAMAGED);
  return {
    kind: "grid",
    rows: grid.split(SEPARATOR),
    list:
      query.get("words")?.split(SEPARATOR) ??
      oneOf<BuiltInList>(query.get("list"), ["short", "full"]) ??
      "short",
    rule: oneOf(query.get("rule"), ["lines", "boggle"]) ?? "lines",
    q: oneOf(query.get("q"), ["either", "qu", "plain"]),
  };
}
