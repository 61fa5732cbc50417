import type { Item } from "../items/item.ts";
import { Button, FileButton } from "../shared/controls.tsx";
import { isTyping, useListener } from "../shared/hooks.ts";
import { Icon } from "../shared/icons.tsx";
import { addressOf } from "../shared/link.ts";
import type { Parlour } from "./parlour.ts";

export function Masthead({ parlour }: { parlour: Parlour }) {
  const item = parlour.desk.shown.value?.item;
  return (
    <header class="masthead">
      <a class="wordmark" href="#home" aria-current={item ? undefined : "page"}>
        <img src="icon.svg" alt="" />
        <span>Parlour</span>
      </a>
      <nav>
        {parlour.collection.listings.value.length > 0 && <a href={addressOf.work}>Your work</a>}
      </nav>
      <div class="row">
        {item && <UndoAndRedo item={item} />}
        <FileButton multiple onPick={(files) => parlour.intake.openFiles(files)}>
          <Icon name="open" />
          <span class="wide-only">Open files</span>
        </FileButton>
      </div>
    </header>
  );
}

function UndoAndRedo({ item }: { item: Item }) {
  // A text box has an undo of its own.
  useListener(document, "keydown", (event: KeyboardEvent) => {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || event.altKey || isTyping(event)) return;
    if (key !== "z" && !(key === "y" && event.ctrlKey)) return;
    event.preventDefault();
    item.travel(key === "y" || event.shiftKey ? "redo" : "undo");
  });

  const [undo, redo] = [item.state.value.undo[0], item.state.value.redo[0]];
  if (!undo && !redo) return null;
  return (
    <>
      <Button
        icon="undo"
        label={`Undo: ${undo?.label ?? "nothing"}`}
        disabled={!undo}
        onClick={() => item.travel("undo")}
      >
        <span class="wide-only">Undo</span>
      </Button>
      <Button
        icon="redo"
        label={`Redo: ${redo?.label ?? "nothing"}`}
        disabled={!redo}
        onClick={() => item.travel("redo")}
      />
    </>
  );
}
