import { useEffect } from "preact/hooks";
import { TIMING_SECONDS } from "../../api/words-types.ts";
import { Button, Figure } from "../shared/controls.tsx";
import { counted, duration, number } from "../shared/format.ts";
import { Games } from "./game/games.tsx";
import type { Result } from "./job.ts";
import type { WordsSearcher } from "./searcher.ts";
import type { WordsModel } from "./words-model.ts";

/** What the contest asks for: the score, the time that a search takes, and results.txt. */
export function Totals({ search, result }: { search: WordsSearcher; result: Result }) {
  const timing = search.timing.value;
  const { points, hitCount } = result.summary;
  useEffect(() => search.time(result), [result, search.isCrowded.value]);
  return (
    <section class="panel totals" aria-label="Totals">
      <dl>
        <Figure label="Points">{number(points)}</Figure>
        <Figure label="Words found">{number(hitCount)}</Figure>
        <Figure label="Average search">{timing ? duration(timing.averageSeconds) : "…"}</Figure>
      </dl>
      <p class="row soft timing">
        {search.isTiming.value ? (
          <>
            Timing it
            <progress aria-label="Timing loop" max={TIMING_SECONDS} value={timing?.seconds ?? 0} />
            <Button look="quiet" onClick={() => search.stopTiming()}>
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
        disabled={search.isDownloading.value}
        onClick={() => search.downloadResults(result)}
      >
        Download results.txt
      </Button>
      <p class="unseen" role="status">
        Found {counted(hitCount, "word")} for {counted(points, "point")}.
      </p>
    </section>
  );
}

/** For a puzzle that is not the contest's: one grid shows its figures only when asked. */
export function GamesWithTotals({ model, result }: { model: WordsModel; result: Result }) {
  const { showsTotals } = model.item.place.value;
  const hasTotals = showsTotals || result.summary.games.points.length > 1;
  return (
    <>
      {hasTotals && <Totals search={model.search} result={result} />}
      <Games model={model} result={result} hasLines={hasTotals} />
      {!hasTotals && (
        <p class="soft aside">
          <Button look="quiet" onClick={() => model.item.move({ showsTotals: true })}>
            Show the timing and results.txt
          </Button>
        </p>
      )}
    </>
  );
}
