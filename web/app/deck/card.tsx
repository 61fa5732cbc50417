import type { Faces } from "./cards.ts";

const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];

/** Spades, hearts, diamonds and clubs, each 20 units across and centred on the origin. */
const SUITS = [
  {
    red: false,
    path: "M0-10C3-5 9-2 9 3a4.3 4.3 0 0 1-8 2q0 3 2.5 5h-7Q-1 8-1 5a4.3 4.3 0 0 1-8-2C-9-2-3-5 0-10",
  },
  {
    red: true,
    path: "M0 10C-3 5-9.5 1-9.5-4A4.8 4.8 0 0 1 0-5a4.8 4.8 0 0 1 9.5 1C9.5 1 3 5 0 10",
  },
  { red: true, path: "M0-10Q3.5-4 8 0 3.5 4 0 10-3.5 4-8 0-3.5-4 0-10" },
  {
    red: false,
    path: "M-2.4-1.5a4.5 4.5 0 1 1 4.8 0A4.5 4.5 0 1 1 1 4.5q0 3.5 2.5 5.5h-7Q-1 8-1 4.5a4.5 4.5 0 1 1-1.4-6",
  },
];

export const SUITS_KEY = "A to M are spades, N to Z hearts, a to m diamonds and n to z clubs.";

export function CardFace({ card, faces, band }: { card: string; faces: Faces; band: string }) {
  const index = LETTERS.indexOf(card);
  const suit = faces === "suits" ? SUITS[Math.floor(index / RANKS.length)] : undefined;
  const label = suit ? RANKS[index % RANKS.length] : card;
  const red = suit ? suit.red : card !== card.toUpperCase();
  return (
    <svg class={`card-face ${red ? "red" : ""}`} viewBox="0 0 50 70" aria-hidden="true">
      {suit ? (
        <>
          <text class="rank" x="5" y="24">
            {label}
          </text>
          <path d={suit.path} transform="translate(30 44) scale(1.45)" />
        </>
      ) : (
        <>
          <text class="index" x="8" y="12">
            {label}
          </text>
          <text class="letter" x="25" y="44">
            {label}
          </text>
        </>
      )}
      <rect x="5" y="61.5" width="40" height="4.5" rx="2.25" fill={band} />
    </svg>
  );
}
