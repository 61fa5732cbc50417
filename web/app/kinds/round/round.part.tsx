import { Button } from "../../shared/controls.tsx";
import { drawerOf } from "../../shared/editor/drawers.ts";
import { DrawerButton } from "../../shared/editor/source-chip.tsx";
import { ShortestChoice } from "../../words/inputs/rules.tsx";
import { Editors, ListChip } from "../../words/inputs/words-inputs.tsx";
import { PlayedGame } from "../../words/play/played-game.tsx";
import { showAnswers } from "../../words/play/playing.ts";
import { PuzzleExports } from "../../words/play/puzzle-exports.tsx";
import type { WordsModel } from "../../words/words-model.ts";
import { SearchStatus } from "../../words/words-screen.tsx";
import { titleOf } from "../../words/work.ts";
import { RollButtons } from "../board/roll-buttons.tsx";
import { RoundView } from "./round-view.tsx";
import "./round.css";

export function RoundScreen({ model }: { model: WordsModel }) {
  const result = model.search.result.value;
  return (
    <>
      <div class="row round-setup">
        <RollButtons model={model} />
        <DrawerButton icon="edit" drawer={drawerOf(model.item, "games")}>
          Type a board
        </DrawerButton>
      </div>
      <Editors model={model} />
      <SearchStatus model={model} />
      {!model.inputs.value.games && (
        <p class="soft">
          Roll a board, or type the one on your table. Then find words along paths of touching
          tiles, with no tile used twice. The board's own words stay hidden until the end.
        </p>
      )}
      {result && (
        <PlayedGame model={model} result={result}>
          {(played) => (
            <>
              <div
                class={`results ${played.result.inputs === model.inputs.value ? "" : "stale"}`}
                inert={played.result.inputs !== model.inputs.value}
              >
                <RoundView played={played} />
              </div>
              <div class="play-aside">
                <div class="row">
                  <ListChip model={model} />
                  <ShortestChoice model={model} />
                </div>
                <PuzzleExports
                  played={played}
                  title={titleOf(model.item.work.value, result.summary.title) || "Board"}
                />
                <p class="soft">
                  <Button look="quiet" onClick={() => showAnswers(model)}>
                    Show the answers
                  </Button>
                </p>
              </div>
            </>
          )}
        </PlayedGame>
      )}
    </>
  );
}
