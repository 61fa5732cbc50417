import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { type Area, TIMING_SECONDS } from "../../api/words-types.ts";
import { WordsSamples } from "../samples.tsx";
import { Button, Figure, Notice, Warnings } from "../shared/controls.tsx";
import { counted, duration, number } from "../shared/format.ts";
import { useAnswer, useSettled } from "../shared/hooks.ts";
import { asProblem } from "../shared/source.ts";
import { useStore } from "../shared/store.ts";
import { GameView } from "./game-view.tsx";
import { Overview } from "./overview.tsx";
import { WordsInputs } from "./words-inputs.tsx";
import type { Result, WordsModel } from "./words-model.ts";

/** A game whose words have more letters than this is fetched a part at a time as it is scrolled. */
const MAX_FETCHED_LETTERS = 200_000;
const FIRST_PART: Area = { x: 0, y: 0, width: 24, height: 24 };
const SCROLLING_PAUSE_MS = 100;
const TYPING_PAUSE_MS = 200;
const CONTEST_SIDE = 5;
const CLASSIC_SIDE = 4;

export function WordsView({ model }: { model: WordsModel }) {
  const { inputs, result, progress, stopped } = useStore(model);
  // The timing loop reports many times a second, which is no reason to redraw the games.
  const games = useMemo(() => result && <Games model={model} result={result} />, [result]);
  return (
    <>
      <h1 class="view-title">
        Words <span>Find every word hidden in a grid</span>
      </h1>
      <WordsInputs model={model} />
      {progress !== undefined && (
        <div class="searching">
          <Notice
            tone="note"
            action={
              <Button icon="stop" onClick={() => model.stop()}>
                Stop
              </Button>
            }
          >
            <p class="row">
              Searching… <progress aria-label="Search" value={progress} />
            </p>
          </Notice>
        </div>
      )}
      {stopped && (
        <Notice tone="note" action={<Button onClick={() => model.search()}>Search again</Button>}>
          <p>The search of {inputs.games?.name} was stopped.</p>
        </Notice>
      )}
      {result && <Suggestion model={model} result={result} />}
      {!inputs.games && progress === undefined && <WordsSamples model={model} />}
      {result && (
        <>
          <Warnings warnings={result.warnings} />
          <Totals model={model} result={result} />
          {games}
        </>
      )}
    </>
  );
}

/** The defaults are the contest's, so a grid that is plainly from elsewhere is offered others. */
function Suggestion({ model, result: { inputs, job } }: { model: WordsModel; result: Result }) {
  if (inputs.words || inputs.rule !== "lines") return null;
  const { widths, heights } = job.summary.games;
  const sides = [widths[0] ?? 0, heights[0] ?? 0];
  if (sides.every((side) => side === CLASSIC_SIDE)) {
    const accept = () => model.change({ rule: "boggle", q: undefined });
    return (
      <Notice tone="note" action={<Button onClick={accept}>Use the classic rule</Button>}>
        <p>These are the words in straight lines. On a Boggle board, words may bend.</p>
      </Notice>
    );
  }
  if (sides.every((side) => side <= CONTEST_SIDE)) return null;
  const accept = () => model.change({ words: "full" });
  return (
    <Notice tone="note" action={<Button onClick={accept}>Use the full list</Button>}>
      <p>This grid has room for words of more than five letters.</p>
    </Notice>
  );
}

function Totals({ model, result }: { model: WordsModel; result: Result }) {
  const { timing, timingRuns, saving } = model.state;
  const { points, hitCount } = result.job.summary;
  return (
    <section class="panel totals" aria-label="Totals">
      <dl>
        <Figure label="Points">{number(points)}</Figure>
        <Figure label="Words found">{number(hitCount)}</Figure>
        <Figure label="Average search">{timing ? duration(timing.averageSeconds) : "…"}</Figure>
      </dl>
      <p class="row soft timing">
        {timingRuns ? (
          <>
            Timing it
            <progress aria-label="Timing loop" max={TIMING_SECONDS} value={timing?.seconds ?? 0} />
            <Button look="quiet" onClick={() => model.stopTiming()}>
              Stop timing
            </Button>
          </>
        ) : (
          timing &&
          `Over ${counted(timing.passes, "search", "searches")} in ${duration(timing.seconds)}`
        )}
      </p>
      <Button
        look="primary"
        icon="download"
        disabled={saving}
        onClick={() => model.downloadResults()}
      >
        Download results.txt
      </Button>
      <p class="unseen" role="status">
        Found {counted(hitCount, "word")} for {counted(points, "point")}.
      </p>
    </section>
  );
}

function Games({ model, result }: { model: WordsModel; result: Result }) {
  const { job } = result;
  const { games } = job.summary;
  const count = games.points.length;
  const onFault = (error: unknown) => model.reportFault(error, job);
  const [wanted, select] = useState(0);
  const [query, setQuery] = useState("");
  const [inView, setInView] = useState(FIRST_PART);

  useLayoutEffect(() => select(0), [result.inputs.games]);
  const index = wanted < count ? wanted : 0;
  const hitCount = games.hits[index] ?? 0;
  // A point a letter is exact for straight lines, and near enough for paths.
  const letters = Math.max(games.points[index] ?? 0, 2 * hitCount, 1);
  const maxHits = Math.ceil((hitCount * MAX_FETCHED_LETTERS) / letters);
  const settled = useSettled(inView, SCROLLING_PAUSE_MS);
  const part = maxHits < hitCount ? settled : undefined;
  const shown = useAnswer(
    async () => ({ result, index, game: await job.game(index, maxHits, part) }),
    [job, index, part],
    onFault,
  );

  const sought = useSettled(query.trim(), TYPING_PAUSE_MS);
  const found = useAnswer(
    async () => {
      // What cannot be spelt is in no game.
      const games = sought ? await job.find(sought).catch(asProblem) : undefined;
      return { job, matches: games && "cause" in games ? new Uint32Array() : games };
    },
    [job, sought],
    onFault,
  );
  const matches = found?.job === job ? found.matches : undefined;
  useEffect(() => {
    if (matches?.[0] !== undefined && !matches.includes(index)) select(matches[0]);
  }, [matches]);

  if (!shown) return null;
  return (
    <>
      <GameView {...shown} sought={sought.toUpperCase()} inView={inView} onView={setInView}>
        {count > 1 && (
          <div class="row">
            <Button
              icon="previous"
              label="Previous game"
              disabled={index === 0}
              onClick={() => select(index - 1)}
            />
            <Button
              icon="next"
              label="Next game"
              disabled={index === count - 1}
              onClick={() => select(index + 1)}
            />
          </div>
        )}
      </GameView>
      {count > 1 && (
        <Overview
          games={games}
          selected={index}
          onSelect={select}
          query={query}
          onQuery={setQuery}
          matches={matches}
        />
      )}
    </>
  );
}
