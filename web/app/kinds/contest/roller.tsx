import { BIG_BOGGLE_SIDE, BOGGLE_SIDE, CONTEST_SIDE } from "../../../api/words-types.ts";
import { Button } from "../../shared/controls.tsx";
import { counted } from "../../shared/format.ts";
import type { WordsModel } from "../../words/words-model.ts";

const ROLLS = [1, 100, 10_000, 100_000];

export function Roller({ model }: { model: WordsModel }) {
  return (
    <section class="panel" aria-label="Roll new games">
      <div class="row">
        {([BOGGLE_SIDE, BIG_BOGGLE_SIDE] as const).map((side) => (
          <Button
            key={side}
            onClick={() => model.roll({ count: 1, side }, { rule: "boggle", q: undefined })}
          >
            A {side}×{side} board
          </Button>
        ))}
        <p class="soft">With Boggle’s dice, under the classic rule.</p>
      </div>
      <div class="row">
        {ROLLS.map((count) => (
          <Button key={count} onClick={() => model.roll({ count, side: CONTEST_SIDE })}>
            {counted(count, "game")}
          </Button>
        ))}
        <p class="soft">5×5 grids, as in the contest.</p>
      </div>
    </section>
  );
}
