import { FileKindChoice } from "../shared/file-kinds.tsx";
import { addressOf } from "../shared/link.ts";
import type { Parlour } from "../shell/parlour.ts";

/** Says what a doubtful file was taken for, and where files for another puzzle went. */
export function DeliveryNotes({ parlour: { intake, desk } }: { parlour: Parlour }) {
  const delivery = intake.delivery.value;
  const guesses = delivery?.arrivals.filter(({ isGuess }) => isGuess) ?? [];
  const elsewhere = delivery?.homes.filter(({ item }) => item !== desk.shown.value?.item) ?? [];
  if (!delivery || guesses.length + elsewhere.length === 0) return null;
  return (
    <div class="row delivery soft">
      {guesses.map((arrival, index) => (
        <FileKindChoice
          key={index}
          label={`Took ${arrival.file.name} for`}
          value={arrival.kind}
          onChange={(kind) => intake.retake(delivery, arrival, kind)}
        />
      ))}
      {elsewhere.length > 0 && (
        <p class="row">
          Also opened:
          {elsewhere.map(({ item }) => (
            <a key={item.id} href={addressOf.item(item.id)}>
              {item.state.value.name}
            </a>
          ))}
        </p>
      )}
    </div>
  );
}
