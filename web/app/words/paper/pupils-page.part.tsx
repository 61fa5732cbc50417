import type { HiddenMessage } from "../../../api/words-making.ts";
import { type Look, layOut } from "../../../paper/layout.ts";
import type { ShownGame } from "../game/shown-game.ts";
import { sheetOf } from "./sheet-of.ts";
import { SheetPage } from "./sheet-page.tsx";

/** A game whose answers are hidden. The words of a board are its answers. */
export function pupilsPage(game: ShownGame, look: Look, message: HiddenMessage | undefined) {
  const tiles = game.tiles.map((tile, index) => (game.alwaysQu.includes(index) ? "QU" : tile));
  const sheet = sheetOf({ ...game, tiles, hits: game.style === "paths" ? [] : game.hits });
  return <SheetPage {...layOut([{ ...sheet, message }], 0, false, look)} />;
}
