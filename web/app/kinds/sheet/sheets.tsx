// The sheets as they will be on paper, and the ways to take them away.
import { useMemo, useState } from "preact/hooks";
import { ParlourError } from "../../../api/problem.ts";
import type { Sheet } from "../../../api/words-making.ts";
import { areOfOneList, type Look, layOut, titleOn } from "../../../paper/layout.ts";
import { fitsOnePage, MAX_PAGE_SIDE, type Paper } from "../../../paper/page-size.ts";
import { Button, Notice, Select, StaleMark } from "../../shared/controls.tsx";
import { CopyLink } from "../../shared/copy-link.tsx";
import { download } from "../../shared/download.ts";
import { linkAddress, linkFields } from "../../shared/link.ts";
import { printSheet, usePrintSheet } from "../../shared/print.tsx";
import { exactFile } from "../../shared/source.ts";
import { linkToSheet, readLink } from "../../words/link.ts";
import { downloadSvg, useWhenCurrent } from "../../words/paper/exporting.ts";
import { SheetPage } from "../../words/paper/sheet-page.tsx";
import { rowsOf } from "../../words/picture/tiles.ts";
import type { WordsModel } from "../../words/words-model.ts";
import { type Inputs, wordsStart } from "../../words/work.ts";

const PAPER_NAMES: [Paper, string][] = [
  ["a4", "A4"],
  ["letter", "Letter"],
];

interface Props {
  model: WordsModel;
  sheets: Sheet[];
  /** Others are being made in their place. */
  isAwaited: boolean;
}

/** The grid and the words as they were made, so that they are solved by no other reading or rule. */
function inputsOf(sheet: Sheet): Inputs {
  const rows = rowsOf(sheet).map((row) => row.join(" "));
  return {
    kind: "word-search",
    games: exactFile("Made grid", rows.join("\n")),
    size: { width: sheet.width, height: sheet.height },
    words: exactFile("Hidden words", sheet.words.join("\n")),
  };
}

function usePdf(model: WordsModel, sheets: Sheet[], look: Look, paper: Paper | undefined) {
  const [isWriting, setWriting] = useState(false);
  const [refusal, setRefusal] = useState<{ sheets: Sheet[]; look: Look; cause: string }>();

  async function write() {
    setWriting(true);
    try {
      const { writePdf } = await import("../../../paper/pdf.part.ts");
      const pdf = (await writePdf(sheets, { ...look, paper })) as Uint8Array<ArrayBuffer>;
      const name = look.title?.trim() || (areOfOneList(sheets) && sheets[0]?.title);
      download(`${name || "word-search"}.pdf`, "application/pdf", [pdf]);
    } catch (error) {
      if (!(error instanceof ParlourError)) throw error;
      setRefusal({ sheets, look, cause: error.problem.cause });
    } finally {
      setWriting(false);
    }
  }
  const cause = refusal?.sheets === sheets && refusal.look === look ? refusal.cause : undefined;
  return { isWriting, cause, save: () => model.shell.runtime.attempt(write) };
}

export function Sheets({ model, sheets, isAwaited }: Props) {
  const { item, shell } = model;
  const { title, isLowerCase } = item.work.value;
  const { paper } = item.settings.value;
  const look = useMemo(() => ({ title, isLowerCase }), [title, isLowerCase]);
  const index = Math.min(item.place.value.game, sheets.length - 1);
  const sheet = sheets[index] as Sheet;
  const named = { ...look, title: titleOn(sheets, sheet, look) };
  const pdf = usePdf(model, sheets, look, paper);

  const page = (at: number, isKey: boolean) => <SheetPage {...layOut(sheets, at, isKey, look)} />;
  const onPaper = (isKey: boolean) => () => (
    <>
      {isAwaited && <StaleMark />}
      {sheets.map((each, at) => fitsOnePage(each) && page(at, isKey))}
    </>
  );
  usePrintSheet("puzzle", onPaper(false));
  const suffix = sheets.length > 1 ? `-${index + 1}.svg` : ".svg";
  const link = () => linkToSheet(sheet, named);
  const act = useWhenCurrent(isAwaited, {
    pdf: pdf.save,
    play: () =>
      shell.begin(readLink(linkFields(new URL(linkAddress(link())).hash) as URLSearchParams)),
    solve: () =>
      shell.begin(
        wordsStart("word-search", { inputs: inputsOf(sheet), message: sheet.message, ...named }),
      ),
    "print sheet": () => printSheet(onPaper(false)),
    "print key": () => printSheet(onPaper(true)),
    "save sheet": () => downloadSvg(`word-search-sheet${suffix}`, page(index, false)),
    "save key": () => downloadSvg(`word-search-key${suffix}`, page(index, true)),
  });
  const solve = <Button onClick={act("solve")}>Open in the solver</Button>;
  const pager = sheets.length > 1 && <Pager model={model} sheets={sheets} index={index} />;
  const plural = sheets.length > 1 ? "s" : "";

  if (!fitsOnePage(sheet)) {
    return (
      <Notice tone="note" action={solve}>
        {pager}
        <p>
          The grid is made, but a page holds one of up to {MAX_PAGE_SIDE}×{MAX_PAGE_SIDE}.
        </p>
      </Notice>
    );
  }
  return (
    <section class="felt" aria-label="The sheets">
      <div class="row">
        <Button look="primary" icon="download" disabled={pdf.isWriting} onClick={act("pdf")}>
          {pdf.isWriting ? "Writing the PDF…" : "Download PDF"}
        </Button>
        <Select
          label="Paper"
          value={paper ?? "a4"}
          options={PAPER_NAMES}
          onChange={(paper) => item.choose({ paper })}
        />
        {(["sheet", "key"] as const).map((name) => (
          <Button key={name} icon="print" onClick={act(`print ${name}`)}>
            Print the {name + plural}
          </Button>
        ))}
      </div>
      {pdf.cause && (
        <Notice tone="error">
          <p>{pdf.cause}</p>
        </Notice>
      )}
      {pager}
      <div class="pages">
        {page(index, false)}
        {page(index, true)}
      </div>
      <div class="row share">
        <Button icon="play" onClick={act("play")}>
          Play
        </Button>
        <CopyLink fields={link} />
        {(["sheet", "key"] as const).map((name) => (
          <Button key={name} icon="download" onClick={act(`save ${name}`)}>
            Save the {name} as SVG
          </Button>
        ))}
        {solve}
      </div>
    </section>
  );
}

function Pager({ model, sheets, index }: Omit<Props, "isAwaited"> & { index: number }) {
  const show = (game: number) => model.item.move({ game });
  const step = (icon: "previous" | "next", label: string, to: number) => (
    <Button icon={icon} label={label} disabled={!sheets[to]} onClick={() => show(to)} />
  );
  const nameOf = ({ title }: Sheet, at: number) =>
    `${at + 1} of ${sheets.length}${title && `: ${title}`}`;
  return (
    <div class="row pager">
      {step("previous", "Previous puzzle", index - 1)}
      <Select
        label="Puzzle"
        value={index}
        options={sheets.map((sheet, at) => [at, nameOf(sheet, at)])}
        onChange={show}
      />
      {step("next", "Next puzzle", index + 1)}
    </div>
  );
}
