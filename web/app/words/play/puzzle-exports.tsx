import { layOut } from "../../../paper/layout.ts";
import { Button, StaleMark } from "../../shared/controls.tsx";
import { CopyLink } from "../../shared/copy-link.tsx";
import { printSheet, usePrintSheet } from "../../shared/print.tsx";
import { canLink, linkTo } from "../link.ts";
import { downloadSvg, useWhenCurrent } from "../paper/exporting.ts";
import { sheetOf } from "../paper/sheet-of.ts";
import { SheetPage } from "../paper/sheet-page.tsx";
import { listsWords, type Played } from "./played-game.tsx";

/** The ways to take away a game that is being played. None has more than its screen does. */
export function PuzzleExports({ played, title }: { played: Played; title: string }) {
  const { model, result, game, faces } = played;
  const work = model.item.work.value;

  function page() {
    const sheet = sheetOf({ ...game, tiles: faces, hits: listsWords(played) ? game.hits : [] });
    const look = { title, isLowerCase: work.isLowerCase };
    return <SheetPage {...layOut([{ ...sheet, message: work.message }], 0, false, look)} />;
  }
  const onPaper = () => (
    <>
      {model.isStale.value && <StaleMark />}
      {page()}
    </>
  );
  usePrintSheet("puzzle", onPaper);

  const act = useWhenCurrent(model.search.isOvertaking(result), {
    print: () => printSheet(onPaper),
    save: () => downloadSvg("puzzle.svg", page()),
  });
  return (
    <div class="row share">
      {canLink(game, result, true) && <CopyLink fields={() => linkTo(game, result, work, true)} />}
      <Button icon="download" onClick={act("save")}>
        Download SVG
      </Button>
      <Button icon="print" onClick={act("print")}>
        Print
      </Button>
    </div>
  );
}
