import { Notice } from "../../shared/controls.tsx";
import { drawerOf } from "../../shared/editor/drawers.ts";
import { SourceChip } from "../../shared/editor/source-chip.tsx";
import { SourceEditor } from "../../shared/editor/source-editor.tsx";
import { listed } from "../../shared/format.ts";
import { lazyView } from "../../shared/lazy-view.tsx";
import { asProblem } from "../../shared/source.ts";
import { partsOf, WORDS_FAMILY } from "../../words/family.ts";
import { QChoice, ShortestChoice } from "../../words/inputs/rules.tsx";
import { GridsChip, ListChip } from "../../words/inputs/words-inputs.tsx";
import { examine, type Result, trial } from "../../words/job.ts";
import type { WordsModel } from "../../words/words-model.ts";
import { WordsScreen } from "../../words/words-screen.tsx";
import { type Inputs, wordsStart } from "../../words/work.ts";
import type { Arrival, Kind } from "../kind.ts";

const JudgedGames = lazyView(async () => (await import("./words-judgement.part.tsx")).JudgedGames);

/** A contest entry's results, judged against its games and list. */
export const WORDS_ENTRY: Kind<WordsModel> = {
  noun: "Word entry",
  family: WORDS_FAMILY,
  blank: wordsStart("words-entry", { inputs: {} }),
  wayIn: { name: "Judge a word entry", about: "Its results.txt, against the games" },
  isCompletedBy: (model, arrivals) => !model.inputs.value.games || !partsOf(arrivals).games,

  /** A new round keeps the contest's list, and takes an entry that came ahead of its games. */
  async passOn(model, arrivals) {
    const { games, words, resultsFile } = partsOf(arrivals);
    const { work, undo } = model.item.state.value;
    const { runtime } = model.shell;
    if ((await examine(runtime, { games }))?.rules.kind !== "contest") return [];
    const list = words ?? work.inputs.words;
    const passed: Arrival[] = list && !words ? [{ file: list, kind: "words" }] : [];
    const file = work.resultsFile;
    if (!file || resultsFile) return passed;

    const pointsFound = async ({ job }: Result) => {
      const judgement = await job.judge(file, 1).catch(asProblem);
      return "foundPoints" in judgement ? judgement.foundPoints : 0;
    };
    const score = async (inputs: Inputs) => (await trial(runtime, inputs, pointsFound)) ?? 0;
    if ((await score({ games, words: list })) <= (await score(work.inputs))) return passed;
    if (undo[0] && undo[0].work.resultsFile !== file) model.item.travel("undo");
    return [...passed, { file, kind: "results" }];
  },

  screen(model) {
    const { resultsFile } = model.item.work.value;
    const editor = drawerOf(model.item, "results");
    const controls = (
      <>
        <GridsChip model={model} />
        <ListChip model={model} />
        <SourceChip label="Entry" name={resultsFile?.name} drawer={editor} />
        <QChoice model={model} />
      </>
    );
    return (
      <WordsScreen
        model={model}
        controls={controls}
        rareRules={<ShortestChoice model={model} />}
        result={(result) => <JudgedGames model={model} result={result} />}
      >
        {editor.isOpen && (
          <SourceEditor
            model={model}
            kind="results"
            label="Entry"
            hint="The entry’s results.txt: each game’s words and total."
            placeholder={"Game 1\nCAT,1,3,0,2,3\nTotal Game Points = 3"}
            file={resultsFile}
            typedName="Typed results"
            problems={[]}
            onChange={(resultsFile) => model.item.edit("Edit the entry", { resultsFile })}
            onClose={editor.close}
          />
        )}
        <WhatIsLacking model={model} />
      </WordsScreen>
    );
  },
};

function WhatIsLacking({ model }: { model: WordsModel }) {
  const { resultsFile, inputs } = model.item.work.value;
  if (resultsFile && inputs.games) return null;
  const lacking = [
    inputs.games ? [] : "its games",
    inputs.words || inputs.games ? [] : "its word list",
    resultsFile ? [] : "its results.txt",
  ].flat();
  return (
    <Notice tone="note">
      <p>
        To have {resultsFile?.name ?? "an entry"} judged, drop or open {listed(lacking)}.
      </p>
    </Notice>
  );
}
