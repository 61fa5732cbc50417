import { Button } from "../shared/controls.tsx";
import { isTyping, useListener } from "../shared/hooks.ts";
import { Icon } from "../shared/icons.tsx";
import type { Screen } from "./address.ts";
import type { Parlour } from "./parlour.ts";

export function Masthead({ parlour }: { parlour: Parlour }) {
  const current = (name: Screen) => (name === parlour.address.screen.value ? "page" : undefined);
  return (
    <header class="masthead">
      <a class="wordmark" href="#home" aria-current={current("home")}>
        <img src="icon.svg" alt="" />
        <span>Parlour</span>
      </a>
      <nav aria-label="Puzzles">
        <a href="#deck" aria-current={current("deck")}>
          Deck
        </a>
        <a href="#words" aria-current={current("words")}>
          Words
        </a>
      </nav>
      <div class="row">
        <UndoAndRedo parlour={parlour} />
        <label class="button">
          <Icon name="open" />
          <span class="wide-only">Open files</span>
          <input
            class="unseen"
            type="file"
            multiple
            onChange={({ currentTarget: input }) => {
              parlour.intake.openFiles([...(input.files ?? [])]);
              // Otherwise picking the same file again, once corrected, would be no change.
              input.value = "";
            }}
          />
        </label>
      </div>
    </header>
  );
}

function UndoAndRedo({ parlour }: { parlour: Parlour }) {
  // A text box has an undo of its own.
  useListener(document, "keydown", (event: KeyboardEvent) => {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || event.altKey || isTyping(event)) return;
    if (key !== "z" && !(key === "y" && event.ctrlKey)) return;
    event.preventDefault();
    parlour.travel(key === "y" || event.shiftKey ? "redo" : "undo");
  });

  const part = parlour.puzzle.value?.part;
  const [undo, redo] = [part?.undoSteps.value[0], part?.redoSteps.value[0]];
  if (!undo && !redo) return null;
  return (
    <>
      <Button
        icon="undo"
        label={`Undo: ${undo?.label ?? "nothing"}`}
        disabled={!undo}
        onClick={() => parlour.travel("undo")}
      >
        <span class="wide-only">Undo</span>
      </Button>
      <Button
        icon="redo"
        label={`Redo: ${redo?.label ?? "nothing"}`}
        disabled={!redo}
        onClick={() => parlour.travel("redo")}
      />
    </>
  );
}
