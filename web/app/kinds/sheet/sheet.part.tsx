import { useMemo } from "preact/hooks";
import type { InputFile } from "../../../api/input-types.ts";
import { describeProblem, valuesOffered } from "../../../api/problem.ts";
import type { Failure, Sheet } from "../../../api/words-making.ts";
import { Button, Notice, Stale, Warnings } from "../../shared/controls.tsx";
import { drawerOf } from "../../shared/editor/drawers.ts";
import { SourceChip } from "../../shared/editor/source-chip.tsx";
import { SourceEditor } from "../../shared/editor/source-editor.tsx";
import { counted } from "../../shared/format.ts";
import { useSettled } from "../../shared/hooks.ts";
import { sizeText } from "../../words/inputs/size-field.tsx";
import type { WordsModel } from "../../words/words-model.ts";
import { unpackSheets } from "../../words/work.ts";
import { LISTS, MakerPanel } from "./maker-panel.tsx";
import { makingOf, useMaking, withOptions } from "./making.ts";
import { Sheets } from "./sheets.tsx";
import "./sheet.css";

/** A wait shorter than this makes the page neither jump nor flash. */
const BRIEF_WAIT_MS = 700;

function describeLists(sheets: Sheet[]): string | undefined {
  const lists = new Set(sheets.map(({ title, words }) => [title, ...words].join("\n"))).size;
  return lists > 1 ? counted(lists, "list") : sheets[0] && counted(sheets[0].words.length, "word");
}

export function SheetScreen({ model }: { model: WordsModel }) {
  const { item } = model;
  const making = makingOf(model);
  const { list, outcome } = making;
  const editor = drawerOf(item, "words");
  const sheets = useMemo(() => unpackSheets(making.sheets), [making.sheets]);
  const isMaking = list !== undefined && !outcome;
  const isSlow = useSettled(isMaking, BRIEF_WAIT_MS) && isMaking;
  const failures = outcome?.failures ?? [];
  const notice = failures.length > 0 && (
    <Failures model={model} failures={failures} sheets={sheets} />
  );
  // A question about the list stands beside it. Other failures must not move the controls.
  const isQuestion = failures[0]?.problem.code === "two-readings";
  useMaking(model);

  const editList = (edited: InputFile | undefined) =>
    item.edit("Edit the word list", {
      making: edited
        ? { ...making, list: edited, outcome: undefined }
        : { options: making.options },
    });

  return (
    <>
      <div class="row inputs">
        <SourceChip
          label="Word list"
          name={list?.name}
          detail={describeLists(sheets)}
          drawer={editor}
        />
      </div>
      {editor.isOpen && (
        <SourceEditor
          model={model}
          kind="words"
          label="Word list"
          hint="The words to hide, one a line or parted by commas. For a book, put a line such as “Title: Pets” above each list, or open a CSV."
          placeholder="otter, heron, badger"
          file={list}
          typedName="Typed words"
          problems={failures.flatMap(({ problem, sizeThatFits }) => (sizeThatFits ? [] : problem))}
          onChange={editList}
          onClose={editor.close}
        />
      )}
      {isQuestion && notice}
      {list && <MakerPanel model={model} sheets={sheets} />}
      {!isQuestion && notice}
      <Warnings warnings={outcome?.warnings ?? []} />
      {isSlow && (
        <Notice tone="note">
          <p class="row">
            Making… <progress aria-label="Making" />
          </p>
        </Notice>
      )}
      {sheets.length > 0 && (
        <Stale when={isSlow}>
          <Sheets model={model} sheets={sheets} isAwaited={isMaking} />
        </Stale>
      )}
    </>
  );
}

function Failures(props: { model: WordsModel; failures: Failure[]; sheets: Sheet[] }) {
  const { model, failures, sheets } = props;
  const [size] = failures
    .flatMap(({ sizeThatFits }) => sizeThatFits ?? [])
    .sort((one, other) => other.width * other.height - one.width * one.height);
  const accept = () => model.item.change("Change the size", withOptions(model, { size }));
  const offered = failures.flatMap(({ problem }) => valuesOffered(problem, "lists"));
  const readings = LISTS.filter(([lists]) => lists && offered.includes(lists));
  const offers = readings.map(([lists, name]) => (
    <Button
      key={lists}
      onClick={() => model.item.change("Change the lists", withOptions(model, { lists }))}
    >
      {name}
    </Button>
  ));
  return (
    <Notice
      tone="error"
      action={
        size ? (
          <Button onClick={accept}>Use {sizeText(size)}</Button>
        ) : (
          offers.length > 0 && <div class="row">{offers}</div>
        )
      }
    >
      {failures.map(({ problem }, index) => (
        <p key={index}>{describeProblem(problem)}</p>
      ))}
      {sheets.length > 0 && <p>Below is what could be made.</p>}
    </Notice>
  );
}
