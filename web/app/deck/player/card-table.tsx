import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Play, Step } from "../../../api/deck-types.ts";
import { useSize } from "../../shared/hooks.ts";
import { Icon } from "../../shared/icons.tsx";
import { CardFace } from "./card.tsx";
import { cardColours, type Faces, faceOf, isPartial } from "./cards.ts";
import { keyframes, layOut, transformOf } from "./motion.ts";

interface Props {
  play: Play;
  step: number;
  faces: Faces;
  milliseconds: number;
  /** The places of the cards to mark as wrong. */
  offending: number[];
}

/** Any quicker, and a move is only a flicker. */
const MIN_ANIMATED_MS = 150;

/** On a smaller card a place's number would cover the suit, so it gets room under the card. */
const SMALL_CARD_PIXELS = 48;
const NUMBERED_ROW_PITCH = 1.4;

/** The orders on either side of the one move that leads from what was shown to what is, or back. */
function moveBetween(shown: Pick<Props, "play" | "step">, next: Pick<Props, "play" | "step">) {
  const forwards = next.step > shown.step;
  const [earlier, later] = forwards ? [shown, next] : [next, shown];
  const [before, after] = [later.play.steps[later.step - 1], later.play.steps[later.step]];
  const follows =
    later.step === earlier.step + 1 && before?.deck === earlier.play.steps[earlier.step]?.deck;
  return follows && before && after?.move
    ? { before, after, move: after.move, forwards }
    : undefined;
}

export function CardTable({ play, step, faces, milliseconds, offending }: Props) {
  const { names, notation, wanted } = play;
  const { cards } = play.steps[step] as Step;
  const table = useRef<HTMLDivElement>(null);
  const last = useRef({ play, step });
  const isCramped = useSize(table).width / layOut(names.length, 1).columns < SMALL_CARD_PIXELS;
  const numbersBelow = isCramped && isPartial(play);
  const layout = layOut(names.length, numbersBelow ? NUMBERED_ROW_PITCH : 1);
  const colours = useMemo(() => cardColours(play), [play]);
  const order = cards.map((card) => names[card]).join(" ");

  useLayoutEffect(() => {
    const taken = moveBetween(last.current, { play, step });
    const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
    if (!taken || still || milliseconds < MIN_ANIMATED_MS) return;

    const { move, forwards } = taken;
    const [from, to] = move.isInverse ? [taken.after, taken.before] : [taken.before, taken.after];
    const direction = forwards === move.isInverse ? "reverse" : "normal";
    const animations = [...(table.current?.querySelectorAll(".card") ?? [])].map(
      (element, card) => {
        const frames = keyframes(move, layout, from.cards.indexOf(card), to.cards.indexOf(card));
        return element.animate(frames, { duration: milliseconds, direction });
      },
    );
    return () => {
      for (const animation of animations) animation.cancel();
    };
  }, [order]);

  useLayoutEffect(() => {
    last.current = { play, step };
  });

  return (
    <div
      ref={table}
      class={`cards ${numbersBelow ? "numbers-below" : ""}`}
      role="img"
      aria-label={`The deck, from the top: ${order}`}
      style={{ "--columns": layout.columns, "--rows": layout.height }}
    >
      {names.map((name, card) => {
        const place = cards.indexOf(card);
        const colour = colours.get(card);
        const mark = offending.includes(place)
          ? "offending"
          : wanted[place]?.includes(card)
            ? "in-place"
            : "";
        return (
          <div
            key={name}
            class={`card ${mark} ${colour ? "" : "unwanted"}`}
            data-card={name}
            style={{ transform: transformOf(layout.spot(place)), zIndex: names.length - place }}
          >
            <CardFace {...faceOf(name, notation, faces)} band={colour?.fill} />
            {mark && <Icon name={mark === "offending" ? "close" : "check"} />}
          </div>
        );
      })}
      {isPartial(play) &&
        wanted.map(
          (allowed, place) =>
            allowed.length > 0 && (
              <div
                key={place}
                class="goal-place"
                style={{ transform: transformOf(layout.spot(place)) }}
              >
                <span>{place + 1}</span>
              </div>
            ),
        )}
    </div>
  );
}
