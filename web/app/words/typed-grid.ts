import { exactFile } from "../shared/source.ts";
import type { Inputs } from "./work.ts";

const widthOf = (row: string) => (row.includes(" ") ? row.trim().split(/ +/) : [...row]).length;

/** One grid of which nothing is guessed. A row with a long tile has spaces between its tiles. */
export const typedGrid = (name: string, rows: string[]): Inputs => ({
  games: exactFile(name, rows.join("\n")),
  size: { width: widthOf(rows[0] ?? ""), height: rows.length },
});
