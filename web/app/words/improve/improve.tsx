import { useState } from "preact/hooks";
import { BEST_MAX_SIDE } from "../../../api/words-types.ts";
import { Button } from "../../shared/controls.tsx";
import { lazyView } from "../../shared/lazy-view.tsx";
import type { Result } from "../job.ts";
import type { WordsModel } from "../words-model.ts";
import type { Inputs } from "../work.ts";

const loadImprover = () => import("./improver.part.tsx");
const Improver = lazyView(async () => (await loadImprover()).Improver);

/** The inputs of new items that were made to be improved, and so open with the dialog. */
const awaited = new WeakSet<Inputs>();

/**
 * The way to a better board than the one on show. Whether its dialog is open is no part of the item,
 * or Undo would open it again.
 */
export function Improve({ model, result }: { model: WordsModel; result: Result }) {
  const [isOpen, setOpen] = useState(() => awaited.delete(result.inputs));
  const { game } = model.item.place.value;
  const { widths, heights } = result.summary.games;
  const index = game < widths.length ? game : 0;
  if (Math.max(widths[index] ?? 0, heights[index] ?? 0) > BEST_MAX_SIDE) return null;

  /** One game of several is improved as an item of its own, so that the user's file stays as it is. */
  async function openApart() {
    const start = await (await loadImprover()).startFrom(model, result, index);
    awaited.add(start.work.inputs);
    model.shell.begin(start);
  }
  const open = () => (widths.length > 1 ? model.shell.runtime.attempt(openApart) : setOpen(true));
  return (
    <div class="aside">
      <Button icon="up" disabled={model.isStale.value} onClick={open}>
        Improve this board
      </Button>
      {isOpen && <Improver model={model} result={result} setOpen={setOpen} />}
    </div>
  );
}
