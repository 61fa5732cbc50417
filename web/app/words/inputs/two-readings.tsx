import type { Doubt, OfferedReading } from "../../../api/words-types.ts";
import { Button } from "../../shared/controls.tsx";
import { sentence } from "../../shared/format.ts";
import { faceOf } from "../picture/tiles.ts";
import type { WordsModel } from "../words-model.ts";

/** Where the grids can be read in two ways, nothing is solved until the user has chosen. */
export function TwoReadings({ model, doubt }: { model: WordsModel; doubt: Doubt }) {
  return (
    <section class="panel" aria-label="The question">
      <p role="status">
        <strong>{doubt.file}</strong> can be read in two ways. Which is meant?
      </p>
      <div class="readings">
        {doubt.readings.map((reading) => (
          <Offer key={reading.description} model={model} reading={reading} />
        ))}
      </div>
    </section>
  );
}

function Offer({ model, reading }: { model: WordsModel; reading: OfferedReading }) {
  const { description, preview, choice } = reading;
  const columns = preview[0]?.length ?? 1;
  return (
    <figure class="felt">
      <figcaption>{sentence(description)}</figcaption>
      <Button
        look="primary"
        label={`Read it as ${description}`}
        onClick={() => model.change("Choose a reading", choice)}
      >
        Read it so
      </Button>
      <div class="reading-preview" style={{ "--columns": columns }}>
        {preview.flat().map((tile, index) => (
          <span key={index}>{faceOf(tile)}</span>
        ))}
      </div>
    </figure>
  );
}
