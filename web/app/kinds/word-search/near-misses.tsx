import type { NearMiss } from "../../../api/words-types.ts";
import { Button, Notice } from "../../shared/controls.tsx";
import { counted, listed } from "../../shared/format.ts";
import { editedFile } from "../../shared/source.ts";
import { DIRECTIONS } from "../../words/game/hits.ts";
import type { Result } from "../../words/job.ts";
import { bringGridIntoView } from "../../words/picture/grid-viewer.tsx";
import { faceOf } from "../../words/picture/tiles.ts";
import type { WordsModel } from "../../words/words-model.ts";

/** Mending one often settles others, so the rest wait their turn. */
const MOST_SHOWN = 3;

interface Props {
  model: WordsModel;
  result: Result;
}

/** Words that are there but for a tile, each with an offer to mend it. */
export function NearMisses({ model, result }: Props) {
  const { near } = result.summary;
  if (model.item.place.value.hidesAnswers) return null;
  return (
    <>
      {near.slice(0, MOST_SHOWN).map((miss, index) => (
        <Offer key={index} model={model} result={result} miss={miss} index={index} />
      ))}
      {near.length > MOST_SHOWN && (
        <p class="soft">
          {counted(near.length - MOST_SHOWN, "more near miss", "more near misses")}.
        </p>
      )}
    </>
  );
}

function Offer({ model, result, miss, index }: Props & { miss: NearMiss; index: number }) {
  const { job, inputs, summary } = result;
  const { entry, x, y, direction, mends } = miss;
  const { width } = summary.size;
  const changes = mends.map(
    ({ tile, letter }) => `${faceOf(letter)} at ${tile % width}, ${Math.floor(tile / width)}`,
  );

  function show() {
    model.item.move({ chosen: { tile: mends[0]?.tile } });
    bringGridIntoView();
  }

  async function mend() {
    const text = await job.mended(index);
    if (!inputs.games || model.inputs.value !== inputs) return;
    const games = { ...editedFile(inputs.games, text), form: inputs.games.form };
    model.change(`Mend ${entry}`, { games });
  }

  const actions = (
    <div class="row">
      <Button look="quiet" onClick={show}>
        Show the tile
      </Button>
      <Button onClick={() => mend().catch((error) => model.search.reportFault(error, job))}>
        Mend the {mends.length > 1 ? "tiles" : "tile"}
      </Button>
    </div>
  );
  return (
    <Notice tone="note" action={actions}>
      <p>
        <strong>{entry}</strong> is nearly there, from {x}, {y} going{" "}
        {DIRECTIONS[direction - 1]?.name}. It needs {listed(changes)}.
      </p>
    </Notice>
  );
}
