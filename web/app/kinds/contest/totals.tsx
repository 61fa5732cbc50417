import { useEffect } from "preact/hooks";
import { TIMING_SECONDS } from "../../../api/words-types.ts";
import { Button, Figure } from "../../shared/controls.tsx";
import { counted, duration, number } from "../../shared/format.ts";
import type { Result, Search } from "../../words/search.ts";

/** What the contest asks for: the score, the time that a search takes, and results.txt. */
export function Totals({ search, result }: { search: Search; result: Result }) {
  const timing = search.timing.value;
  const { points, hitCount } = result.job.summary;
  useEffect(() => search.time(result), [result]);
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
