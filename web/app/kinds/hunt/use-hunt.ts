import { useState } from "preact/hooks";
import type { HuntState, Stroke } from "../../../api/play-types.ts";
import { useAnswer } from "../../shared/hooks.ts";
import type { ShownHit } from "../../words/game/shown-game.ts";
import type { Played } from "../../words/play/played-game.tsx";
import type { HuntProgress } from "../../words/play/progress.ts";

export interface Hunt {
  /** In the order that they were found. */
  finds: ShownHit[];
  wordCount: number;
  hintCount: number;
  /** The word that is being hinted at, with as many of its tiles as are shown. */
  hint: { entry: string; tiles: number[] } | undefined;
  /** On the last stroke of this visit. */
  verdict: HuntState["last"] | undefined;
  draw(stroke: Stroke): void;
  askForHint(): void;
  startAgain(): void;
}

export function useHunt({ model, result: { job }, index, game }: Played): Hunt | undefined {
  const { item, search, shell } = model;
  const fresh: HuntProgress = { letters: game.letters, strokes: [], hintCount: 0 };
  const saved = () =>
    item.work.value.hunt?.letters === game.letters ? item.work.value.hunt : fresh;
  const progress = saved();
  const [drawn, setDrawn] = useState<{ verdict: Hunt["verdict"]; strokeCount: number }>();
  const state = useAnswer(
    async () => ({
      game,
      strokeCount: progress.strokes.length,
      ...(await job.hunt(index, progress.strokes)),
    }),
    [game, progress.strokes.join()],
    (error) => search.reportFault(error, job),
  );
  if (state?.game !== game) return undefined;

  const next = state.hint === null ? undefined : game.hits[state.hint];
  const shownTiles = next && progress.hint?.entry === next.entry ? progress.hint.tiles : 0;
  return {
    finds: state.finds.flatMap((hit) => game.hits[hit] ?? []),
    wordCount: state.wordCount,
    hintCount: progress.hintCount,
    hint:
      next && shownTiles > 0
        ? { entry: next.entry, tiles: next.tiles.slice(0, shownTiles) }
        : undefined,
    verdict: drawn?.strokeCount === state.strokeCount ? drawn.verdict : undefined,

    draw: (stroke) =>
      shell.runtime.attemptInTurn(async () => {
        const strokes = [...saved().strokes, stroke];
        const { last } = await job.hunt(index, strokes);
        if (last === "finds") item.change("Find a word", { hunt: { ...saved(), strokes } });
        setDrawn({ verdict: last, strokeCount: saved().strokes.length });
      }),

    askForHint() {
      if (!next) return;
      setDrawn(undefined);
      if (shownTiles === next.tiles.length) return;
      const hint = { entry: next.entry, tiles: shownTiles + 1 };
      item.change("Hint", { hunt: { ...progress, hint, hintCount: progress.hintCount + 1 } });
    },

    startAgain() {
      setDrawn(undefined);
      item.change("Start again", { hunt: undefined });
    },
  };
}
