import type { Judgement, Play, Step } from "../api/deck-types.ts";
import { counted, grouped, type Painter } from "./terminal.ts";

/** That of "shuffle", so that the contest's moves always line up in the same way. */
const LEAST_NAME_WIDTH = 7;

/**
 * A row for the deck at the start and after each move. With a painter, the cards in place are
 * picked out and counted.
 */
export function* stepsView(
  { steps, count, names, notation, wanted }: Play,
  paint?: Painter,
): Generator<string> {
  const nameOf = ({ move }: Step) => move?.name ?? "start";
  const numberWidth = String(count).length;
  const nameWidth = steps.reduce(
    (most, step) => Math.max(most, nameOf(step).length),
    LEAST_NAME_WIDTH,
  );
  for (const [number, step] of steps.entries()) {
    const cards = step.cards.map((card, place) => {
      const name = names[card] ?? "";
      return paint && wanted[place]?.includes(card) ? paint("green", name) : name;
    });
    const cells = [
      String(number).padStart(numberWidth),
      nameOf(step).padEnd(nameWidth),
      cards.join(notation === "letters" ? "" : " "),
    ];
    if (paint) cells.push(paint("dim", `${String(step.inPlace).padStart(2)} in place`));
    yield cells.join("  ");
  }
}

/** What a sequence does to any deck of this size. */
export function effectView({ count, cycles, order, faros }: Play): string {
  const lines = [
    `moves: ${count}`,
    ...(faros === null ? [] : [`in faros: ${faros}`]),
    `cycles: ${cycles.map((places) => `(${places.join(" ")})`).join(" ")}`,
    `order: ${order}`,
  ];
  return `${lines.join("\n")}\n`;
}

export function judgementView(judgement: Judgement, paint: Painter): string {
  const score = (inPlace: number, cards: number, moves: number) =>
    `${grouped(inPlace)} of ${counted(cards, "card")} in place, ${counted(moves, "move")}`;
  const faultLines = ({ faults }: Pick<Judgement, "faults">) =>
    faults.map(({ line, cause }) => `  ${paint("red", line ? `line ${line}: ${cause}` : cause)}`);
  const { decks, inPlace, cards, moves, isRight } = judgement;
  const wrong = decks.filter(({ faults }) => faults.length > 0).length;
  const finding =
    wrong > 0 ? `${grouped(wrong)} of ${counted(decks.length, "answer")}` : "it has extra answers";
  const lines = [
    ...decks.flatMap((verdict, index) => [
      `Deck ${index + 1}: ${score(verdict.inPlace, verdict.size, verdict.count)}`,
      ...faultLines(verdict),
    ]),
    `Total: ${score(inPlace, cards, moves)}`,
    ...faultLines(judgement),
    isRight
      ? paint("green", "The entry is right.")
      : paint("red", `The entry is wrong: ${finding}.`),
  ];
  return `${lines.join("\n")}\n`;
}
