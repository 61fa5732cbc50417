// Where a grid looks as if it were meant otherwise, the other way is offered.
import { useEffect, useState } from "preact/hooks";
import { Button, Notice } from "../shared/controls.tsx";
import type { Runtime } from "../shared/runtime.ts";
import { lengthOf } from "./inputs/built-in-lists.ts";
import { changeKind } from "./inputs/rules.tsx";
import { chooseBuiltIn } from "./inputs/words-inputs.tsx";
import { type Result, trial } from "./job.ts";
import type { WordsModel } from "./words-model.ts";

const BOARD_SIDES = [3, 4, 5, 6];

interface Props {
  model: WordsModel;
  result: Result;
}

/** Whether the grid is one small square, in which listed words are missed only because they bend. */
async function doWordsBend(runtime: Runtime, result: Result, signal: AbortSignal) {
  const { games, rules } = result.summary;
  const [side = 0] = games.widths;
  if (games.widths.length > 1 || games.heights[0] !== side || !BOARD_SIDES.includes(side))
    return false;
  const countMissing = async ({ job }: Result) => (await job.game(0, 1)).missingCount;
  const missing = await countMissing(result);
  if (missing === 0) return false;
  const { minLength } = rules;
  const asBoard = { ...result.inputs, builtIn: result.builtIn, kind: "board", minLength } as const;
  return ((await trial(runtime, asBoard, countMissing, { signal })) ?? missing) < missing;
}

export function ClassicOffer({ model, result }: Props) {
  const [bending, setBending] = useState<Result>();
  useEffect(() => {
    const stopper = new AbortController();
    doWordsBend(model.shell.runtime, result, stopper.signal).then(
      (doBend) => doBend && setBending(result),
      (error) => stopper.signal.aborted || model.search.reportFault(error, result.job),
    );
    return () => stopper.abort();
  }, [result]);
  // Whoever has chosen the kind needs no advice on it.
  if (bending !== result || result.inputs.kind) return null;
  const accept = () => changeKind(model, "board", "Use the classic rule");
  return (
    <Notice tone="note" action={<Button onClick={accept}>Use the classic rule</Button>}>
      <p>These words run in straight lines. More are here if words may bend, as in Boggle.</p>
    </Notice>
  );
}

export function OwnListOffer({ model, result: { builtIn, summary, inputs } }: Props) {
  if (!builtIn || inputs.builtIn) return null;
  const typeWords = (
    <Button onClick={() => model.item.move({ drawer: "words" })}>Type its words</Button>
  );
  return (
    <Notice tone="note" action={typeWords}>
      <p>
        {summary.hitCount === 0
          ? "No word of the built-in list, which is English, is here."
          : "These are words of the built-in list. If the puzzle has a list, paste or drop it."}
      </p>
    </Notice>
  );
}

export function FullListOffer({ model, result: { builtIn } }: Props) {
  if (!builtIn || builtIn === "full") return null;
  const accept = <Button onClick={() => chooseBuiltIn(model, "full")}>Use the full list</Button>;
  return (
    <Notice tone="note" action={accept}>
      <p>
        {lengthOf(builtIn) === "short"
          ? "These are the built-in words of up to five letters. The full list has longer ones."
          : "This is the built-in list’s first edition, which lacks a few hundred words."}
      </p>
    </Notice>
  );
}
