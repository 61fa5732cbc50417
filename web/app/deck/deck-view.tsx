import { useState } from "preact/hooks";
import { DeckSamples } from "../samples.tsx";
import { Warnings } from "../shared/controls.tsx";
import { useStore } from "../shared/store.ts";
import type { Faces } from "./cards.ts";
import { DeckInputs } from "./deck-inputs.tsx";
import type { DeckModel } from "./deck-model.ts";
import { DecksTable } from "./decks-table.tsx";
import { Player } from "./player.tsx";
import { SearchPanel } from "./search-panel.tsx";

export function DeckView({ model }: { model: DeckModel }) {
  const { entries, selected, warnings, round, loading } = useStore(model);
  const [faces, setFaces] = useState<Faces>("letters");
  const entry = entries[selected];
  const panel = entry && <SearchPanel model={model} entry={entry} />;
  return (
    <>
      <h1 class="view-title">
        Deck <span>Cut, shuffle and flip the cards into order</span>
      </h1>
      <DeckInputs model={model} />
      <Warnings warnings={warnings} />
      {!entry && !loading && <DeckSamples model={model} />}
      {entries.length > 1 && <DecksTable key={round} model={model} />}
      {entry?.deck ? (
        <Player
          key={`${round} ${selected}`}
          model={model}
          entry={entry}
          deck={entry.deck}
          faces={faces}
          onFaces={setFaces}
        >
          {panel}
        </Player>
      ) : (
        panel
      )}
    </>
  );
}
