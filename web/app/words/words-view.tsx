import { Totals } from "../kinds/contest/totals.tsx";
import { MakerView } from "../kinds/sheet/maker-view.tsx";
import { CarriedNotice, LoanNotice, Suggestion } from "../kinds/word-search/advice.tsx";
import { AwaitingGames, JudgementPanel, useJudgement } from "../kinds/words-entry/judgement.tsx";
import { Button, Notice, Stale, Warnings } from "../shared/controls.tsx";
import { useSettled } from "../shared/hooks.ts";
import { Games } from "./game/games.tsx";
import { Encodings } from "./inputs/reading.tsx";
import { WordsInputs } from "./inputs/words-inputs.tsx";
import { THE_CONTEST, WordsSamples } from "./samples.tsx";
import type { Result, Search } from "./search.ts";
import type { WordsModel } from "./words-model.ts";

/** A search shorter than this makes the page neither jump nor flash. */
const BRIEF_SEARCH_MS = 300;
const ASSUMED = "encoding-assumed";

export function WordsView({ model }: { model: WordsModel }) {
  const inputs = model.inputs.value;
  const result = model.search.result.value;
  const isStale = result !== undefined && result.inputs !== inputs;
  const isLongStale = useSettled(isStale, BRIEF_SEARCH_MS) && isStale;
  return (
    <>
      <h1 class="view-title">
        Words <span>Find every word hidden in a grid</span>
      </h1>
      <WordsInputs model={model} />
      <SearchStatus search={model.search} name={inputs.games?.name} />
      <LoanNotice model={model} />
      <MakerView model={model} />
      <AwaitingGames model={model} />
      {!inputs.games && <WordsSamples model={model} />}
      {result && (
        <Stale when={isLongStale}>
          <Results model={model} result={result} />
        </Stale>
      )}
    </>
  );
}

function SearchStatus({ search, name }: { search: Search; name: string | undefined }) {
  const status = search.status.value;
  if (status.is === "stopped") {
    return (
      <Notice tone="question" action={<Button onClick={() => search.start()}>Search again</Button>}>
        <p>The search of {name} was stopped.</p>
      </Notice>
    );
  }
  if (status.is !== "searching") return null;
  const stop = (
    <Button icon="stop" onClick={() => search.stop()}>
      Stop
    </Button>
  );
  return (
    <div class="searching">
      <Notice tone="note" action={stop}>
        <p class="row">
          Searching… <progress aria-label="Search" value={status.fraction} />
        </p>
      </Notice>
    </div>
  );
}

function Results({ model, result }: { model: WordsModel; result: Result }) {
  const { isContest, games, warnings } = result.job.summary;
  const { showsTotals, hidesAnswers } = model.part.place.value;
  const { resultsFile } = model.part.work.value;
  const assumed = warnings.filter(({ code }) => code === ASSUMED);
  const hasTotals =
    !hidesAnswers && Boolean(isContest || games.points.length > 1 || showsTotals || resultsFile);
  const judgement = useJudgement(model, result);
  const faults = judgement && "faults" in judgement ? judgement.faults : undefined;
  return (
    <>
      <CarriedNotice model={model} result={result} />
      <Suggestion model={model} result={result} />
      <Warnings warnings={warnings.filter(({ code }) => code !== ASSUMED)} />
      {assumed.length > 0 && (
        <Notice
          tone="note"
          action={<Encodings model={model} only={assumed.map(({ file }) => file)} />}
        >
          {assumed.map(({ file }) => (
            <p key={file}>
              {file} is not UTF-8, so it was read as Windows-1252. If its letters look wrong, choose
              another encoding.
            </p>
          ))}
        </Notice>
      )}
      {judgement && <JudgementPanel model={model} result={result} outcome={judgement} />}
      {hasTotals && !resultsFile && <Totals search={model.search} result={result} />}
      <Games model={model} result={result} hasLines={hasTotals} faults={faults} />
      {hasTotals ? (
        <p class="soft aside">{THE_CONTEST}</p>
      ) : (
        !hidesAnswers && (
          <p class="soft aside">
            <Button look="quiet" onClick={() => model.part.move({ showsTotals: true })}>
              Show the timing and results.txt
            </Button>
          </p>
        )
      )}
    </>
  );
}
