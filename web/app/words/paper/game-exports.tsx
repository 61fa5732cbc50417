import { type ComponentChildren, render } from "preact";
import { isMadeFrom } from "../../kinds/sheet/making.ts";
import { Button } from "../../shared/controls.tsx";
import { CopyLink } from "../../shared/copy-link.tsx";
import { download } from "../../shared/download.ts";
import { printSheet, usePrintSheet } from "../../shared/print.tsx";
import type { ShownGame } from "../game/shown-game.ts";
import { canLink, linkTo } from "../link.ts";
import type { Result } from "../search.ts";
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

/** The ways to take a game away: a link, a picture, a printed sheet. No filter applies to them. */
export function GameExports({ model, result, game, index, title }: Props) {
  const work = model.part.work.value;
  const { hidesAnswers } = model.part.place.value;
  const { isLowerCase } = work;
  const page = (isKey: boolean) => () => (
    <PuzzlePage game={game} title={title} isLowerCase={isLowerCase} isKey={isKey} />
  );
  const isStale = result.inputs !== model.inputs.value;
  const isSet = (hidesAnswers || isMadeFrom(work.making, result.inputs.words)) && fitsOnePage(game);
  usePrintSheet(
    isSet
      ? page(false)
      : () => <AnswerSheet title={title} game={game} isLowerCase={isLowerCase} isStale={isStale} />,
  );

  const link = canLink(game, result) && (
    <CopyLink fields={() => linkTo(game, result, work, isSet)} />
  );
  if (!isSet) {
    const picture = () => <PaperPicture drawing={paperDrawing(game, isLowerCase)} />;
    return (
      <div class="row share">
        {link}
        <Button icon="download" onClick={() => downloadSvg(`game-${index + 1}.svg`, picture())}>
          Download SVG
        </Button>
        <Button icon="print" onClick={() => print()}>
          Print
        </Button>
      </div>
    );
  }
  return (
    <div class="row share">
      {link}
      {(hidesAnswers ? ["sheet"] : ["sheet", "key"]).map((name) => (
        <div key={name} class="row">
          <Button icon="print" onClick={() => printSheet(page(name === "key"))}>
            Print the {name}
          </Button>
          <Button
            icon="download"
            onClick={() => downloadSvg(`word-search-${name}.svg`, page(name === "key")())}
          >
            Save the {name} as SVG
          </Button>
        </div>
      ))}
    </div>
  );
}
