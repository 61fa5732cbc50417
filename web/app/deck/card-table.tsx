import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "../shared/icons.tsx";
import { CardFace } from "./card.tsx";
import { cardColour, type Faces, type Move } from "./cards.ts";
import { keyframes, layOut, transformOf } from "./motion.ts";

/** A move and the decks on either side of it. */
export interface Transition {
  move: Move;
  before: string;
  after: string;
}

interface Props {
  deck: string;
  target: string;
  faces: Faces;
  /** The moves into and out of `deck`: a change along one of them is animated. */
  transitions: Transition[];
  milliseconds: number;
  offending: number[];
}

/** Any quicker, and a move is only a flicker. */
const MIN_ANIMATED_MS = 150;

export function CardTable({ deck, target, faces, transitions, milliseconds, offending }: Props) {
  const table = useRef<HTMLDivElement>(null);
  const last = useRef({ deck, transitions });
  const layout = layOut(deck.length);

  useLayoutEffect(() => {
    const previous = last.current.deck;
    const known = [...transitions, ...last.current.transitions];
    const forwards = known.find(({ before, after }) => before === previous && after === deck);
    const taken =
      forwards ?? known.find(({ before, after }) => before === deck && after === previous);
    const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
    if (!taken || still || milliseconds < MIN_ANIMATED_MS) return;

    const animations = [...(table.current?.children ?? [])].map((element, index) => {
      const card = target.charAt(index);
      const { move, before, after } = taken;
      return element.animate(keyframes(move, layout, before.indexOf(card), after.indexOf(card)), {
        duration: milliseconds,
        direction: forwards ? "normal" : "reverse",
      });
    });
    return () => {
      for (const animation of animations) animation.cancel();
    };
  }, [deck]);

  useLayoutEffect(() => {
    last.current = { deck, transitions };
  });

  return (
    <div
      ref={table}
      class="cards"
      role="img"
      aria-label={`The deck, from the top: ${[...deck].join(" ")}`}
      style={{ "--columns": layout.columns, "--rows": layout.height }}
    >
      {[...target].map((card, home) => {
        const place = deck.indexOf(card);
        const mark = offending.includes(place) ? "offending" : place === home ? "in-place" : "";
        const transform = transformOf(layout.spot(place));
        return (
          <div
            key={card}
            class={`card ${mark}`}
            data-card={card}
            style={{ transform, zIndex: deck.length - place }}
          >
            <CardFace card={card} faces={faces} band={cardColour(card, target).fill} />
            {mark && <Icon name={mark === "offending" ? "close" : "check"} />}
          </div>
        );
      })}
    </div>
  );
}
