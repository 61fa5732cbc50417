import { SCRAMBLE_MAX_MOVES } from "../../../api/deck-types.ts";
import { randomSeed } from "../../../api/seed.ts";
import type { DeckModel } from "../../deck/deck-model.ts";
import { type DeckWork, deckStart, NO_GOAL } from "../../deck/work.ts";
import { Button, Select } from "../../shared/controls.tsx";
import { range } from "../../shared/numbers.ts";
import type { Runtime } from "../../shared/runtime.ts";
import { exactFile } from "../../shared/source.ts";

const NAME = "Scrambled deck";
const SIZES = range(1, 27).map((half) => [2 * half, `${2 * half}`] as const);

/** Without `moves`, the deck is uniformly random. */
export async function scrambled(
  runtime: Runtime,
  size: number,
  options: { seed: number; moves?: number | undefined },
): Promise<Partial<DeckWork>> {
  const [deck = ""] = await runtime.use("deckTools", (tools) =>
    tools.call("scramble", size, { ...options, count: 1 }),
  );
  return { files: [exactFile(NAME, deck)], goal: NO_GOAL };
}

/** A deal takes the place of an earlier one, but never of the user's own decks. */
async function deal(model: DeckModel): Promise<void> {
  const { item, shell } = model;
  const { scramble } = item.place.value;
  const moves = scramble.depth === "" ? undefined : Number(scramble.depth);
  const work = await scrambled(shell.runtime, scramble.size, { seed: randomSeed(), moves });
  const place = { drawer: "scramble", scramble } as const;
  if (item.work.value.files.every(({ name }) => name === NAME))
    model.replace("Scramble", work, place);
  else shell.begin(deckStart("decks", work, place));
}

export function Scrambler({ model }: { model: DeckModel }) {
  const { item, shell } = model;
  const { size, depth } = item.place.value.scramble;

  function onSubmit(event: Event) {
    event.preventDefault();
    shell.runtime.attempt(() => deal(model));
  }

  return (
    <form class="panel row" aria-label="Scramble a deck" onSubmit={onSubmit}>
      <Select
        label="Cards"
        value={size}
        options={SIZES}
        onChange={(size) => item.move({ scramble: { size, depth } })}
      />
      <label class="field">
        <span>Moves deep</span>
        <input
          type="number"
          min={0}
          max={SCRAMBLE_MAX_MOVES}
          placeholder="any"
          value={depth}
          onInput={({ currentTarget }) =>
            item.move({ scramble: { size, depth: currentTarget.value } })
          }
        />
      </label>
      <Button look="primary">Deal</Button>
      <p class="soft">With no depth, every solvable order is equally likely.</p>
    </form>
  );
}
