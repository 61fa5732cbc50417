import type { ComponentChildren } from "preact";
import { Button } from "../shared/controls.tsx";
import { number } from "../shared/format.ts";
import { range } from "../shared/numbers.ts";
import type { DeckModel } from "./deck-model.ts";
import type { DeckLine } from "./solving/reading.ts";

const PAGE = 10;

/** The figures by which the contest ranks, for one deck or for all. */
export interface Score {
  inPlace: number | undefined;
  cards: number;
  moves: number | undefined;
  seconds?: number;
  answer?: string | null;
  result: string;
  /** The result's reason, where there is room for it. */
  cause?: string | undefined;
  isFailed?: boolean;
}

interface Props {
  model: DeckModel;
  entries: DeckLine[];
  scores: Score[];
  total: Score;
  /** How a time is written; without it the table has no such column. */
  formatTime?(seconds: number): string;
  /** What goes beside the buttons that turn the page. */
  children?: ComponentChildren;
}

/** Shows the page that the selected deck is on, so the two never part. */
export function DecksTable({ model, entries, scores, total, formatTime, children }: Props) {
  const selected = model.selected.value;
  const start = selected - (selected % PAGE);
  const end = Math.min(start + PAGE, entries.length);

  const cells = ({ inPlace, cards, moves, seconds, answer, result, cause, isFailed }: Score) => (
    <>
      <td>{inPlace !== undefined && `${number(inPlace)} of ${number(cards)}`}</td>
      <td>{moves !== undefined && number(moves)}</td>
      <td class="roomy">
        <code>{answer}</code>
      </td>
      {formatTime && <td>{seconds ? formatTime(seconds) : ""}</td>}
      <td class={isFailed ? "wrong" : ""}>
        {result}
        {cause && <span class="roomy">: {cause}</span>}
      </td>
    </>
  );

  return (
    <>
      <table>
        <thead>
          <tr>
            <th scope="col" class="deck-column">
              Deck
            </th>
            <th scope="col" class="place-column">
              In place
            </th>
            <th scope="col" class="moves-column">
              Moves
            </th>
            <th scope="col" class="roomy answer-column">
              Answer
            </th>
            {formatTime && (
              <th scope="col" class="time-column">
                Time
              </th>
            )}
            <th scope="col">Result</th>
          </tr>
        </thead>
        <tbody>
          {range(start, end).map((index) => {
            const { task, line } = entries[index] as DeckLine;
            return (
              <tr key={index}>
                <th scope="row">
                  <button
                    type="button"
                    aria-pressed={index === selected}
                    onClick={() => model.select(index)}
                  >
                    {number(index + 1)}{" "}
                    <code class="wide-only">
                      {task?.puzzle.deck ?? (line > 0 && `line ${line}`)}
                    </code>
                  </button>
                </th>
                {cells(scores[index] as Score)}
              </tr>
            );
          })}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">Totals</th>
            {cells(total)}
          </tr>
        </tfoot>
      </table>
      <div class="row spread">
        {children}
        {entries.length > PAGE && (
          <div class="row">
            <Button
              icon="previous"
              label="Earlier decks"
              disabled={start === 0}
              onClick={() => model.select(start - PAGE)}
            />
            {number(start + 1)} to {number(end)}
            <Button
              icon="next"
              label="Later decks"
              disabled={end === entries.length}
              onClick={() => model.select(end)}
            />
          </div>
        )}
      </div>
    </>
  );
}

/** Counts the decks that failed, and goes round them. */
export function Failures({
  model,
  scores,
  verb,
}: {
  model: DeckModel;
  scores: Score[];
  verb: string;
}) {
  const failed = scores.flatMap(({ isFailed }, index) => (isFailed ? [index] : []));
  const next = failed.find((index) => index > model.selected.value) ?? failed[0];
  if (next === undefined) return null;
  return (
    <p class="row failures">
      <strong class="wrong">
        {number(failed.length)} of {number(scores.length)} {verb}.
      </strong>
      <Button look="quiet" onClick={() => model.select(next)}>
        {failed.length > 1 ? "Go to the next" : "Go to it"}
      </Button>
    </p>
  );
}
