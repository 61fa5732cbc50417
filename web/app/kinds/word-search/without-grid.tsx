import { Button, Notice } from "../../shared/controls.tsx";
import { Samples } from "../../shared/tiles.tsx";
import type { WordsModel } from "../../words/words-model.ts";
import type { Sample } from "../kind.ts";
import { makeSheetOf } from "../sheet/kind.tsx";

/** Enough for a book of 200. A longer list is a dictionary, which is waiting for its games. */
const MAX_HIDEABLE_BYTES = 2 ** 16;

export function WithoutGrid({ model, samples }: { model: WordsModel; samples: Sample[] }) {
  const { words } = model.inputs.value;
  if (!words) return <Samples samples={samples} />;
  const offer = words.bytes.length <= MAX_HIDEABLE_BYTES && (
    <Button look="primary" onClick={() => makeSheetOf(model, words)}>
      Make a word search
    </Button>
  );
  return (
    <Notice tone="note" action={offer}>
      <p>Drop or type a grid to search for these words{offer && ", or hide them in a new one"}.</p>
    </Notice>
  );
}
