import type { Judgement, Play, Step } from "../api/deck-types.ts";
import { describeProblem, type Problem } from "../api/problem.ts";
import { counted, grouped, harmless, type Painter } from "./terminal.ts";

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

/** How near moves come to a goal that they miss, with the cards left out in brackets. */
export function shortfallView({ names, notation, result, misplaced, inPlace }: Play): string {
  const gap = notation === "letters" ? "" : " ";
  const cards = result
    .split(gap)
    .map((card, place) => (misplaced.includes(place) ? `[${card}]` : card));
  return `${inPlace} of ${names.length} cards in place, the most possible: ${cards.join(gap)}`;
}

/** What a sequence does to any deck of this size. */
export function effectView({ count, cycles, order, faros, stack }: Play): string {
  const lines = [
    `moves: ${count}`,
    ...(faros === null ? [] : [`in faros: ${faros}`]),
    `cycles: ${cycles.map((places) => `(${places.join(" ")})`).join(" ")}`,
    `order: ${order}`,
    ...(stack ? [`stack: ${stack.description}`] : []),
  ];
  return `${lines.join("\n")}\n`;
}

export function handsView({ hands }: Play): string {
  return hands.map((cards, index) => `hand ${index + 1}: ${cards}\n`).join("");
}

function conclusionOf({ decks, wrongAnswers, badDecks, faults }: Judgement): string {
  const judged = counted(decks.length - badDecks, "answer");
  const findings = [
    wrongAnswers > 0 && `The entry is wrong: ${grouped(wrongAnswers)} of ${judged}.`,
    wrongAnswers === 0 && faults.length > 0 && "The entry is wrong: it has extra answers.",
    badDecks > 0 && `${counted(badDecks, "deck")} cannot be solved, through no fault of the entry.`,
  ];
  return findings.filter(Boolean).join(" ") || "The entry is right.";
}

export function judgementView(judgement: Judgement, paint: Painter): string {
  const score = (inPlace: number, cards: number, moves: number) =>
    `${grouped(inPlace)} of ${counted(cards, "card")} in place, ${counted(moves, "move")}`;
  const faultLines = (faults: Problem[], namesFile = false) =>
    faults.map((fault) => {
      const text = describeProblem(namesFile ? fault : { ...fault, file: "" });
      return `  ${paint("red", harmless(text))}`;
    });
  const { decks, inPlace, cards, moves, isRight } = judgement;
  const lines = [
    ...decks.flatMap((verdict) => [
      `Deck ${verdict.number}: ${score(verdict.inPlace, verdict.size, verdict.count)}`,
      ...faultLines(verdict.faults, verdict.isDeckBad),
    ]),
    `Total: ${score(inPlace, cards, moves)}`,
    ...faultLines(judgement.faults),
    paint(isRight ? "green" : "red", conclusionOf(judgement)),
  ];
  return `${lines.join("\n")}\n`;
}
