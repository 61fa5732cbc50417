import type { Notation } from "../../../api/deck-types.ts";

/** Spades, hearts, diamonds and clubs, each 20 units across and centred on the origin. */
const SUITS: Record<string, { red: boolean; path: string }> = {
  S: {
    red: false,
    path: "M0-10C3-5 9-2 9 3a4.3 4.3 0 0 1-8 2q0 3 2.5 5h-7Q-1 8-1 5a4.3 4.3 0 0 1-8-2C-9-2-3-5 0-10",
  },
  H: {
    red: true,
    path: "M0 10C-3 5-9.5 1-9.5-4A4.8 4.8 0 0 1 0-5a4.8 4.8 0 0 1 9.5 1C9.5 1 3 5 0 10",
  },
  D: { red: true, path: "M0-10Q3.5-4 8 0 3.5 4 0 10-3.5 4-8 0-3.5-4 0-10" },
  C: {
    red: false,
    path: "M-2.4-1.5a4.5 4.5 0 1 1 4.8 0A4.5 4.5 0 1 1 1 4.5q0 3.5 2.5 5.5h-7Q-1 8-1 4.5a4.5 4.5 0 1 1-1.4-6",
  },
};

/** A jester's cap with its bells, to the same scale. The first joker is black and the second red. */
const CAP =
  "M-7 9Q-7 0-10-1-5-5-2.5 2-3-4 0-8 3-4 2.5 2 5-5 10-1 7 0 7 9zM0-11a1.7 1.7 0 1 0 .01 0M-10-1a1.7 1.7 0 1 0 .01 0M10-1a1.7 1.7 0 1 0 .01 0";
const JOKERS: typeof SUITS = { JK1: { red: false, path: CAP }, JK2: { red: true, path: CAP } };

interface Props {
  name: string;
  notation: Notation;
  /** The colour of the band along its foot, if it has one. */
  band?: string | undefined;
}

export function CardFace({ name, notation, band }: Props) {
  const suit = notation === "cards" ? (JOKERS[name] ?? SUITS[name.slice(-1)]) : undefined;
  const red = suit ? suit.red : name !== name.toUpperCase();
  return (
    <svg class={`card-face ${red ? "red" : ""}`} viewBox="0 0 50 70" aria-hidden="true">
      {suit ? (
        <>
          <text class="rank" x="5" y="24">
            {name.slice(0, -1)}
          </text>
          <path d={suit.path} transform="translate(30 44) scale(1.45)" />
        </>
      ) : (
        <>
          {notation === "letters" && (
            <text class="index" x="8" y="12">
              {name}
            </text>
          )}
          <text class={notation === "letters" ? "letter" : "number"} x="25" y="44">
            {name}
          </text>
        </>
      )}
      {band && <rect x="5" y="61.5" width="40" height="4.5" rx="2.25" fill={band} />}
    </svg>
  );
}
