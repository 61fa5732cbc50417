import { describeProblem } from "../../api/problem.ts";
import { JudgementPanel, VerdictPanel } from "../kinds/deck-entry/judgement.tsx";
import { DeckSamples } from "../kinds/decks/deck-samples.tsx";
import { DecksPanel } from "../kinds/decks/decks-panel.tsx";
import { Button, Notice, Panel, Stale } from "../shared/controls.tsx";
import { DeckInputs } from "./deck-inputs.tsx";
import type { DeckModel } from "./deck-model.ts";
import { DeckNotices } from "./deck-notices.tsx";
import { useCourse } from "./player/course.ts";
import { Player } from "./player/player.tsx";
import { AnswerPanel } from "./solving/answer-panel.tsx";
import type { Entry, Task } from "./solving/reading.ts";

const THE_CONTEST =
  "“The contest” is php-editors.com’s of 2003, in which programs put decks of letters in order and were ranked by cards in place, then moves, then time.";

/** The empty screen and a table of decks both mention it. */
function isAboutTheContest({ reader }: DeckModel): boolean {
  return reader.reading.value?.entries.length !== 1;
}

export function DeckView({ model }: { model: DeckModel }) {
  return (
    <>
      <h1 class="view-title">
        Deck <span>Cut, shuffle and flip into order</span>
      </h1>
      <DeckInputs model={model} />
      <DeckNotices model={model} />
      {model.part.work.value.files.length === 0 ? (
        <DeckSamples model={model} />
      ) : (
        <Results model={model} />
      )}
      {isAboutTheContest(model) && <p class="soft aside">{THE_CONTEST}</p>}
    </>
  );
}

function Results({ model }: { model: DeckModel }) {
  const [reading, entry] = [model.reader.reading.value, model.entry.value];
  if (!reading || !entry) return null;
  const { entries, judgement } = reading;
  return (
    <Stale when={model.reader.isStale.value}>
      {judgement && <JudgementPanel model={model} entries={entries} judgement={judgement} />}
      {!judgement && entries.length > 1 && <DecksPanel model={model} entries={entries} />}
      {entry.detour && (
        <Notice
          tone="note"
          action={<Button onClick={() => model.takeDetour()}>Back to the deck</Button>}
        >
          <p>This is the deck as your moves left it. Your input has not changed.</p>
        </Notice>
      )}
      {entry.task ? (
        <OneDeck model={model} entry={entry} task={entry.detour ?? entry.task} />
      ) : (
        <NotADeck model={model} entry={entry} />
      )}
    </Stale>
  );
}

function OneDeck({ model, entry, task }: { model: DeckModel; entry: Entry; task: Task }) {
  const verdict = entry.detour ? undefined : entry.verdict;
  const course = useCourse(model, task, verdict);
  if (!course) return null;
  return (
    <Player model={model} course={course} verdict={verdict}>
      {verdict ? (
        !course.isOwn && <VerdictPanel verdict={verdict} />
      ) : (
        <AnswerPanel model={model} task={task} course={course} />
      )}
    </Player>
  );
}

function NotADeck({ model, entry: { problem } }: { model: DeckModel; entry: Entry }) {
  const correct = <Button onClick={() => model.part.move({ drawer: "deck" })}>Correct it</Button>;
  return (
    <Panel title="Answer" action={correct}>
      <div role="status">
        <p class="headline wrong">Not a deck</p>
        <p>{problem && describeProblem(problem)}</p>
      </div>
    </Panel>
  );
}
