import { type ComponentChildren, render } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button, StaleMark } from "../../shared/controls.tsx";
import { CopyLink } from "../../shared/copy-link.tsx";
import { download } from "../../shared/download.ts";
import { printSheet, usePrintSheet } from "../../shared/print.tsx";
import type { ShownGame } from "../game/shown-game.ts";
import type { Result } from "../job.ts";
import { canLink, linkTo } from "../link.ts";
import type { WordsModel } from "../words-model.ts";
import { AnswerSheet, PaperPicture, paperDrawing } from "./answer-sheet.tsx";
import { fitsOnePage, PuzzlePage } from "./puzzle-page.tsx";

interface Props {
  model: WordsModel;
  result: Result;
  game: ShownGame;
  index: number;
  title: string;
}

function downloadSvg(name: string, picture: ComponentChildren): void {
  const holder = document.createElement("div");
  render(picture, holder);
  const svg = new XMLSerializer().serializeToString(holder.children[0] as Element);
  render(null, holder);
  download(name, "image/svg+xml", [svg]);
}

/** A button that is pressed while the grid is still catching up waits for it. */
function useWhenCurrent(model: WordsModel, shown: Result, actions: Record<string, () => void>) {
  const [wanted, setWanted] = useState<string>();
  const { making } = model.item.work.value;
  const latest = model.search.result.value;
  const isAwaited =
    (making && !making.outcome) || model.search.status.value.is === "searching" || shown !== latest;
  useEffect(() => {
    if (!wanted || isAwaited) return;
    setWanted(undefined);
    actions[wanted]?.();
  }, [wanted, isAwaited]);
  return (name: string) => () => (isAwaited ? setWanted(name) : actions[name]?.());
}

/** The ways to take a game away: a link, a picture, a printed sheet. No filter applies to them. */
export function GameExports({ model, result, game, index, title }: Props) {
  const work = model.item.work.value;
  const { hidesAnswers } = model.item.place.value;
  const { isLowerCase = false } = work;
  const look = { game, title, isLowerCase };
  const isSet = (hidesAnswers || work.making !== undefined) && fitsOnePage(game);
  const page = (isKey: boolean) => <PuzzlePage {...look} isKey={isKey} />;
  const onPaper = (sheet: () => ComponentChildren) => () => (
    <>
      {model.isStale.value && <StaleMark />}
      {sheet()}
    </>
  );
  const answers = () => <AnswerSheet {...look} hasRemainder={result.summary.expectsEveryWord} />;
  const sheet = onPaper(isSet ? () => page(false) : answers);
  usePrintSheet("puzzle", sheet);

  const act = useWhenCurrent(model, result, {
    "print sheet": () => printSheet(sheet),
    "print key": () => printSheet(onPaper(() => page(true))),
    "save sheet": () => downloadSvg("word-search-sheet.svg", page(false)),
    "save key": () => downloadSvg("word-search-key.svg", page(true)),
    "save picture": () =>
      downloadSvg(
        `game-${index + 1}.svg`,
        <PaperPicture drawing={paperDrawing(game, isLowerCase)} />,
      ),
  });
  return (
    <div class="row share">
      {canLink(game, result) && <CopyLink fields={() => linkTo(game, result, work, isSet)} />}
      {isSet ? (
        (hidesAnswers ? ["sheet"] : ["sheet", "key"]).map((name) => (
          <div key={name} class="row">
            <Button icon="print" onClick={act(`print ${name}`)}>
              Print the {name}
            </Button>
            <Button icon="download" onClick={act(`save ${name}`)}>
              Save the {name} as SVG
            </Button>
          </div>
        ))
      ) : (
        <>
          <Button icon="download" onClick={act("save picture")}>
            Download SVG
          </Button>
          <Button icon="print" onClick={act("print sheet")}>
            Print
          </Button>
        </>
      )}
    </div>
  );
}
