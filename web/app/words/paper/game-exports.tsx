import { fitsOnePage } from "../../../paper/page-size.ts";
import { Button, StaleMark } from "../../shared/controls.tsx";
import { CopyLink } from "../../shared/copy-link.tsx";
import { useAnswer } from "../../shared/hooks.ts";
import { printSheet, usePrintSheet } from "../../shared/print.tsx";
import type { ShownGame } from "../game/shown-game.ts";
import type { Result } from "../job.ts";
import { canLink, linkTo } from "../link.ts";
import type { WordsModel } from "../words-model.ts";
import { AnswerSheet, bareDrawing, PaperPicture, paperDrawing } from "./answer-sheet.tsx";
import { downloadSvg, useWhenCurrent } from "./exporting.ts";

interface Props {
  model: WordsModel;
  result: Result;
  game: ShownGame;
  index: number;
  title: string;
}

/** The ways to take a game away: a link, a picture, a printed sheet. No filter applies to them. */
export function GameExports({ model, result, game, index, title }: Props) {
  const work = model.item.work.value;
  const { isLowerCase = false } = work;
  const look = { game, title, isLowerCase };
  const { hidesAnswers } = model.item.place.value;
  const isSet = hidesAnswers && fitsOnePage(game);
  const paper = useAnswer(
    async () => (isSet ? import("./pupils-page.part.tsx") : undefined),
    [isSet],
    model.shell.runtime.report,
  );
  const page = () =>
    isSet ? (
      paper?.pupilsPage(game, look, work.message)
    ) : (
      <PaperPicture drawing={bareDrawing(game, isLowerCase)} />
    );
  const sheet = () => (
    <>
      {model.isStale.value && <StaleMark />}
      {hidesAnswers ? (
        page()
      ) : (
        <AnswerSheet {...look} hasRemainder={result.summary.expectsEveryWord} />
      )}
    </>
  );
  usePrintSheet("puzzle", sheet);

  const { status, result: latest } = model.search;
  const isAwaited = status.value.is === "searching" || result !== latest.value || (isSet && !paper);
  const act = useWhenCurrent(isAwaited, {
    print: () => printSheet(sheet),
    save: () =>
      hidesAnswers
        ? downloadSvg("word-search-sheet.svg", page())
        : downloadSvg(
            `game-${index + 1}.svg`,
            <PaperPicture drawing={paperDrawing(game, isLowerCase)} />,
          ),
  });
  return (
    <div class="row share">
      {canLink(game, result) && (
        <CopyLink fields={() => linkTo(game, result, work, hidesAnswers)} />
      )}
      <Button icon="download" onClick={act("save")}>
        {hidesAnswers ? "Save the sheet as SVG" : "Download SVG"}
      </Button>
      <Button icon="print" onClick={act("print")}>
        {hidesAnswers ? "Print the sheet" : "Print"}
      </Button>
    </div>
  );
}
