import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { WORD_SEARCH_MAX_ENTRIES } from "../../../api/words-types.ts";
import { Button, Notice } from "../../shared/controls.tsx";
import { number } from "../../shared/format.ts";
import { useAnswer } from "../../shared/hooks.ts";
import { type ShownGame, showGame } from "../game/shown-game.ts";
import type { Result } from "../job.ts";
import { faceOf } from "../picture/tiles.ts";
import type { WordsModel } from "../words-model.ts";
import { canPlay, MAX_PLAYED_TILES, showAnswers } from "./playing.ts";

/** A game, with all its words, and its tiles as they are drawn. */
export interface Played {
  model: WordsModel;
  result: Result;
  index: number;
  game: ShownGame;
  faces: string[];
}

/** A board's words, or a dictionary's, are the answers, and so appear only as they are found. */
export const listsWords = ({ result: { summary } }: Played) =>
  summary.rules.rule === "lines" && summary.wordCount <= WORD_SEARCH_MAX_ENTRIES;

interface Props {
  model: WordsModel;
  result: Result;
  children(played: Played): ComponentChildren;
}

export function PlayedGame({ model, result, children }: Props) {
  const place = model.item.place.value;
  const { isLowerCase } = model.item.work.value;
  const isPlayable = canPlay(result);
  const fetched = useAnswer(
    async () => (isPlayable ? { result, detail: await result.job.game(0) } : undefined),
    [result],
    (error) => model.search.reportFault(error, result.job),
  );
  const played = useMemo(() => {
    if (!fetched) return undefined;
    const game = showGame(fetched.detail, fetched.result, place);
    // A Q that has to be read as QU is shown so, or its word could not be seen.
    const quTiles = new Set([...game.alwaysQu, ...game.hits.flatMap((hit) => hit.quTiles)]);
    const faces = game.tiles.map((tile, at) => faceOf(quTiles.has(at) ? "QU" : tile, isLowerCase));
    return { model, result: fetched.result, index: 0, game, faces };
  }, [fetched, isLowerCase, place.showsOffensive]);

  if (isPlayable) return played && children(played);
  return (
    <Notice
      tone="note"
      action={<Button onClick={() => showAnswers(model)}>Show the answers</Button>}
    >
      <p>Play takes one grid, of at most {number(MAX_PLAYED_TILES)} tiles.</p>
    </Notice>
  );
}
