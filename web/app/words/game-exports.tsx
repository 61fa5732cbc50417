import { render } from "preact";
import type { Area, GameDetail } from "../../api/words-types.ts";
import { type GridLink, linkAddress } from "../link.ts";
import { Button, CopyButton } from "../shared/controls.tsx";
import { download } from "../shared/download.ts";
import { counted, number } from "../shared/format.ts";
import { usePrinting } from "../shared/hooks.ts";
import { type Drawing, GridPicture, ON_PAPER, rowsOf } from "./grid-picture.tsx";
import { heading, ORDERS } from "./hits.ts";
import { listOf, type Result } from "./words-model.ts";

const MAX_LINKED_TILES = 100 * 100;
/** Of a larger grid, a picture has only the part in view. */
const MAX_DRAWN_TILES = 200 * 200;
const MAX_PRINTED_WORDS = 2000;
const PAPER_WIDTH = 600;

/** A list of the user's own travels as the words found, and those not found if they are few. */
function gridLink(game: GameDetail, { inputs }: Result): GridLink {
  const list = listOf(inputs);
  const found = game.hits.toSorted((a, b) => a.line - b.line).map(({ word }) => word);
  // A list may not be empty, so where nothing was found some words go even so.
  const missing =
    game.missing.length === game.missingCount || found.length === 0 ? game.missing : [];
  const words = typeof list === "string" ? list : [...new Set(found), ...missing];
  return { kind: "grid", rows: rowsOf(game), list: words, rule: inputs.rule, q: inputs.q };
}

function PaperPicture({ drawing, view }: { drawing: Drawing; view: Area }) {
  const scale = Math.max(24, Math.min(100, PAPER_WIDTH / view.width));
  return <GridPicture {...drawing} palette={ON_PAPER} view={view} scale={scale} />;
}

interface Props {
  result: Result;
  drawing: Drawing;
  index: number;
  inView: Area;
}

/** The ways to take a game away: a link, a picture, a printed sheet. */
export function GameExports({ result, drawing, index, inView }: Props) {
  const { game } = drawing;
  const printing = usePrinting();
  const ownList = typeof listOf(result.inputs) !== "string";
  const linkable =
    game.letters.length <= MAX_LINKED_TILES && (!ownList || game.hits.length === game.hitCount);
  const whole = { x: 0, y: 0, width: game.width, height: game.height };
  const drawnWhole = game.letters.length <= MAX_DRAWN_TILES && game.hits.length === game.hitCount;
  const picture = <PaperPicture drawing={drawing} view={drawnWhole ? whole : inView} />;

  function downloadPicture() {
    const holder = document.createElement("div");
    render(picture, holder);
    const svg = new XMLSerializer().serializeToString(holder.children[0] as Element);
    render(null, holder);
    download(`game-${index + 1}.svg`, "image/svg+xml", [svg]);
  }

  return (
    <>
      <div class="row share">
        {linkable && (
          <CopyButton icon="link" text={() => linkAddress(gridLink(game, result))}>
            Copy link
          </CopyButton>
        )}
        <Button icon="download" onClick={downloadPicture}>
          Download SVG
        </Button>
        <Button icon="print" onClick={() => print()}>
          Print
        </Button>
      </div>
      {printing && (
        <div class="sheet">
          {picture}
          <PrintedWords drawing={drawing} />
        </div>
      )}
    </>
  );
}

function PrintedWords({ drawing: { game, style } }: { drawing: Drawing }) {
  const hits = game.hits.toSorted(ORDERS.longest).slice(0, MAX_PRINTED_WORDS);
  return (
    <>
      <ul>
        {hits.map((hit, index) => (
          <li key={index}>
            <b>{hit.word}</b> {hit.x}, {hit.y} {hit.path ?? heading(hit)}
          </li>
        ))}
      </ul>
      {hits.length < game.hitCount && <p>And {number(game.hitCount - hits.length)} more.</p>}
      {style === "loops" && game.missingCount === game.missing.length && (
        <p>
          Not found: {game.missing.join(", ") || "none"}. {counted(game.leftover.length, "letter")}{" "}
          left over: {game.leftover}
        </p>
      )}
    </>
  );
}
