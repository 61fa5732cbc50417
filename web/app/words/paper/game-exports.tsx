import { Button, StaleMark } from "../../shared/controls.tsx";
import { CopyLink } from "../../shared/copy-link.tsx";
import { printSheet, usePrintSheet } from "../../shared/print.tsx";
import type { ShownGame } from "../game/shown-game.ts";
import type { Result } from "../job.ts";
import { canLink, linkTo } from "../link.ts";
import type { WordsModel } from "../words-model.ts";
import { AnswerSheet, PaperPicture, paperDrawing } from "./answer-sheet.tsx";
import { downloadSvg, useWhenCurrent } from "./exporting.ts";

interface Props {
  model: WordsModel;
  result: Result;
  game: ShownGame;
  index: number;
  title: string;
}

/** The ways to take a solved game away: a link, a picture, a printed sheet. No filter applies. */
export function GameExports({ model, result, game, index, title }: Props) {
  const work = model.item.work.value;
  const { isLowerCase = false } = work;
  const sheet = () => (
    <>
      {model.isStale.value && <StaleMark />}
      <AnswerSheet
        {...{ game, title, isLowerCase }}
        hasRemainder={result.summary.expectsEveryWord}
      />
    </>
  );
  usePrintSheet("puzzle", sheet);

  const picture = () => <PaperPicture drawing={paperDrawing(game, isLowerCase)} />;
  const act = useWhenCurrent(model.search.isOvertaking(result), {
    print: () => printSheet(sheet),
    save: () => downloadSvg(`game-${index + 1}.svg`, picture()),
  });
  return (
    <div class="row share">
      {canLink(game, result, false) && (
        <CopyLink fields={() => linkTo(game, result, work, false)} />
      )}
      <Button icon="download" onClick={act("save")}>
        Download SVG
      </Button>
      <Button icon="print" onClick={act("print")}>
        Print
      </Button>
    </div>
  );
}
