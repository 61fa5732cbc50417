import { CardFace } from "../../deck/player/card.tsx";
import { rampColour } from "../../deck/player/cards.ts";
import { Icon } from "../../shared/icons.tsx";
import { addressOf } from "../../shared/link.ts";
import { Samples } from "../../shared/tiles.tsx";
import { DECK_SAMPLES } from "./samples.ts";

const IN_ORDER = "ABCabc";

export function DecksHome() {
  return (
    <section class="panel puzzle">
      <DeckPicture />
      <h2>Put a deck in order</h2>
      <p>
        You may only <b>cut</b> it, <b>shuffle</b> it perfectly or <b>flip</b> it over. How few
        moves will do? Or <a href={addressOf.blank("decks")}>type a deck</a>.
      </p>
      <Samples samples={DECK_SAMPLES} />
    </section>
  );
}

function Fan({ cards }: { cards: string }) {
  return (
    <div class="fan">
      {[...cards].map((card, place) => (
        <div key={card} style={{ "--turn": place - (cards.length - 1) / 2 }}>
          <CardFace
            name={card}
            notation="letters"
            band={rampColour(IN_ORDER.indexOf(card) / (IN_ORDER.length - 1)).fill}
          />
        </div>
      ))}
    </div>
  );
}

function DeckPicture() {
  return (
    <div class="felt picture" role="img" aria-label="Six mixed cards, and the same cards in order">
      <Fan cards="aAbBcC" />
      <Icon name="up" turn={90} />
      <Fan cards={IN_ORDER} />
    </div>
  );
}
