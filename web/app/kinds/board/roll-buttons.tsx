import { BIG_BOGGLE_SIDE, BOGGLE_SIDE } from "../../../api/words-types.ts";
import { Button } from "../../shared/controls.tsx";
import { rollAgain } from "../../words/rolling.ts";
import type { WordsModel } from "../../words/words-model.ts";

export function RollButtons({ model }: { model: WordsModel }) {
  return (
    <>
      {([BOGGLE_SIDE, BIG_BOGGLE_SIDE] as const).map((side) => (
        <Button
          key={side}
          icon="dice"
          onClick={() => rollAgain(model, { count: 1, side }, "Rolled board")}
        >
          Roll {side}×{side}
        </Button>
      ))}
    </>
  );
}
