import { useState } from "preact/hooks";
import { Button, CopyButton, Panel } from "../shared/controls.tsx";
import { duration, number, sentence } from "../shared/format.ts";
import { sum } from "../shared/numbers.ts";
import type { DeckModel } from "./deck-model.ts";
import { type Entry, isWaiting } from "./entry.ts";
import { answersText, downloadAnswers, verdict } from "./search-panel.tsx";

const PAGE = 10;

/** Several decks, with the three totals by which the contest ranks. */
export function DecksTable({ model }: { model: DeckModel }) {
  const { entries, selected, search } = model.state;
  const [start, setStart] = useState(0);
  const end = Math.min(start + PAGE, entries.length);
  const total = (measure: (entry: Entry) => number | undefined) =>
    sum(entries.map((entry) => measure(entry) ?? 0));

  return (
    <Panel title={`${number(entries.length)} decks`} class="decks">
      <table>
        <thead>
          <tr>
            <th scope="col">Deck</th>
            <th scope="col">In place</th>
            <th scope="col">Moves</th>
            <th scope="col" class="roomy">
              Answer
            </th>
            <th scope="col">Time</th>
            <th scope="col">Result</th>
          </tr>
        </thead>
        <tbody>
          {entries.slice(start, end).map((entry, offset) => {
            const index = start + offset;
            const { deck, problem, moves, searched } = entry;
            const result = search?.index === index ? "Searching…" : verdict(entry);
            return (
              <tr key={index}>
                <th scope="row">
                  <button
                    type="button"
                    aria-pressed={index === selected}
                    onClick={() => model.select(index)}
                  >
                    {number(index + 1)} <code>{deck ?? `line ${entry.line}`}</code>
                  </button>
                </th>
                <td>{deck && searched && `${entry.inPlace} of ${deck.length}`}</td>
                <td>{moves !== null && number(moves.length)}</td>
                <td class="roomy">
                  <code>{entry.answer}</code>
                </td>
                <td>{entry.seconds > 0 && duration(entry.seconds)}</td>
                <td class={problem ? "wrong" : ""}>
                  {problem && !deck ? sentence(problem.cause) : result}
                </td>
              </tr>
            );
          })}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">Totals</th>
            <td>
              {number(total(({ inPlace }) => inPlace))} of{" "}
              {number(total(({ deck }) => deck?.length))}
            </td>
            <td>{number(total(({ moves }) => moves?.length))}</td>
            <td class="roomy" />
            <td>{duration(total(({ seconds }) => seconds))}</td>
            <td>{search && `Solving deck ${number(search.index + 1)}`}</td>
          </tr>
        </tfoot>
      </table>
      <div class="row spread">
        <div class="row share">
          {(search || entries.some(isWaiting)) && (
            <Button
              look="primary"
              icon={search ? "stop" : "play"}
              onClick={() => (search ? model.stop() : model.searchWaiting())}
            >
              {search ? "Stop all" : "Solve the rest"}
            </Button>
          )}
          <CopyButton icon="copy" text={() => answersText(entries)}>
            Copy answers
          </CopyButton>
          <Button icon="download" onClick={() => downloadAnswers(entries)}>
            Download answers
          </Button>
        </div>
        {entries.length > PAGE && (
          <div class="row">
            <Button
              icon="previous"
              label="Earlier decks"
              disabled={start === 0}
              onClick={() => setStart(start - PAGE)}
            />
            {number(start + 1)} to {number(end)}
            <Button
              icon="next"
              label="Later decks"
              disabled={end === entries.length}
              onClick={() => setStart(end)}
            />
          </div>
        )}
      </div>
    </Panel>
  );
}
