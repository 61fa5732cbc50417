import { Roller } from "../../kinds/contest/roller.tsx";
import { Button } from "../../shared/controls.tsx";
import { RefusalNotice, SourceChip } from "../../shared/editor/source-chip.tsx";
import { SourceEditor } from "../../shared/editor/source-editor.tsx";
import { counted } from "../../shared/format.ts";
import type { Slot } from "../search.ts";
import type { WordsModel } from "../words-model.ts";
import { type Drawer, listOf } from "../work.ts";
import { LIST_NAMES } from "./built-in-lists.ts";
import { ReadingPanel, ReadingSummary } from "./reading.tsx";
import { Rules } from "./rules.tsx";

/** Names the grids and the list in use, and holds the ways of changing them and the rules. */
export function WordsInputs({ model }: { model: WordsModel }) {
  const { part, shell } = model;
  const inputs = model.inputs.value;
  const refusal = model.search.refusal.value;
  const summary = model.summary.value;
  const drawer = part.place.value.drawer ?? (inputs.games || inputs.words ? "none" : "games");
  const open = (wanted: Drawer | "none") => () => part.move({ drawer: wanted });
  const toggle = (wanted: Drawer) => open(drawer === wanted ? "none" : wanted);
  const editor = (slot: Slot) => ({
    shell,
    kind: slot,
    file: inputs[slot],
    problems: refusal?.slot === slot ? [refusal.problem] : [],
    onClose: open("none"),
  });
  const list = listOf(inputs);
  const listName = typeof list === "string" ? LIST_NAMES[list] : list.name;
  const isListWithGrids = summary?.reading.listSource === "games";
  const isGuessed = [inputs.games, list].some((file) => typeof file === "object" && !file.form);

  return (
    <>
      <div class="row inputs">
        <SourceChip
          label="Grids"
          name={inputs.games?.name}
          detail={
            summary && counted(summary.games.points.length, summary.isContest ? "game" : "grid")
          }
          editing={drawer === "games"}
          onToggle={toggle("games")}
        />
        <Button icon="dice" expanded={drawer === "roll"} onClick={toggle("roll")}>
          Roll
        </Button>
        <SourceChip
          label="Word list"
          name={isListWithGrids ? "With the grid" : listName}
          detail={summary && counted(summary.wordCount, "word")}
          editing={drawer === "words"}
          onToggle={toggle("words")}
        />
        <Rules model={model} />
      </div>
      {drawer === "games" && (
        <SourceEditor
          {...editor("games")}
          label="Grids"
          hint="One row of letters a line, with a dot for a hole; its words may follow. Or 25 letters a line for 5×5 games."
          placeholder={"CARDS\nHOUSE\nELDER\nSTAIR\nSPEND"}
          typedName="Typed grid"
          onChange={(games) => model.editGames(games)}
        />
      )}
      {drawer === "words" && (
        <SourceEditor
          {...editor("words")}
          label="Word list"
          hint={
            isListWithGrids
              ? `The list in use is in ${inputs.games?.name}, with the grid. Words typed here are used instead.`
              : inputs.builtIn && inputs.words
                ? "A built-in list is in use. These words are kept for when you want them again."
                : "Type your own words, one a line or parted by commas, or choose a built-in list."
          }
          placeholder="card, house, stair"
          typedName="Typed words"
          onChange={(words) => model.editWords(words)}
        >
          {inputs.builtIn && inputs.words && (
            <Button onClick={() => model.useBuiltIn(undefined)}>Use these words</Button>
          )}
          {(["short", "full"] as const).map((builtIn) => (
            <Button
              key={builtIn}
              disabled={list === builtIn && !isListWithGrids}
              onClick={() => model.useBuiltIn(builtIn)}
            >
              {LIST_NAMES[builtIn]}
            </Button>
          ))}
        </SourceEditor>
      )}
      {drawer === "roll" && <Roller model={model} />}
      {inputs.games && (isGuessed || inputs.accents || drawer === "reading") && (
        <ReadingSummary model={model} isOpen={drawer === "reading"} onToggle={toggle("reading")} />
      )}
      {drawer === "reading" && inputs.games && <ReadingPanel model={model} />}
      {refusal && refusal.slot !== drawer && (
        <RefusalNotice problems={[refusal.problem]} onEdit={open(refusal.slot)} />
      )}
    </>
  );
}
