import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Fault } from "../../../api/words-rulings.ts";
import type { Area } from "../../../api/words-types.ts";
import { Button } from "../../shared/controls.tsx";
import { useAnswer, useSettled } from "../../shared/hooks.ts";
import { asProblem } from "../../shared/source.ts";
import type { Result } from "../job.ts";
import type { WordsModel } from "../words-model.ts";
import { IN_NEW_GAME } from "../work.ts";
import { GameView } from "./game-view.tsx";
import { arrange, Overview } from "./overview.tsx";
import { showGame } from "./shown-game.ts";

/** A game whose words have more letters than this is fetched a part at a time as it is scrolled. */
const MAX_FETCHED_LETTERS = 200_000;
const FIRST_PART: Area = { x: 0, y: 0, width: 24, height: 24 };
const SCROLLING_PAUSE_MS = 100;
const TYPING_PAUSE_MS = 200;

interface Props {
  model: WordsModel;
  result: Result;
  hasLines?: boolean;
  faults?: Fault[] | undefined;
}

/** The game on show, and the ways to the others. */
export function Games({ model, result, hasLines = false, faults }: Props) {
  const { item } = model;
  const place = item.place.value;
  const { games } = result.summary;
  const count = games.points.length;
  const index = place.game < count ? place.game : 0;
  const select = (game: number) => game !== index && item.move({ ...IN_NEW_GAME, game });
  const [inView, setInView] = useState(FIRST_PART);
  const fetched = useGame(model, result, index, inView);

  const { sought, matches } = useMatches(model, result, count > 1 ? place.sought : "");
  const listed = useMemo(
    () => arrange(games, matches, Number(place.leastPoints), place.gameOrder),
    [games, matches, place.leastPoints, place.gameOrder],
  );
  const position = useMemo(() => listed.indexOf(index), [listed, index]);

  // The game on show is one of those listed, and a new order starts from its top.
  const lastOrder = useRef(place.gameOrder);
  useEffect(() => {
    const [first] = listed;
    if (first !== undefined && (position < 0 || lastOrder.current !== place.gameOrder))
      select(first);
    lastOrder.current = place.gameOrder;
  }, [listed]);

  const game = useMemo(
    () => fetched && showGame(fetched.game, fetched.result, place),
    [fetched, place.showsOffensive, place.showsTotals],
  );
  if (!fetched || !game) return null;
  const stepButton = (icon: "previous" | "next", label: string, to: number | undefined) => (
    <Button
      icon={icon}
      label={label}
      disabled={to === undefined}
      onClick={() => select(to ?? index)}
    />
  );
  return (
    <>
      <GameView
        model={model}
        result={fetched.result}
        game={game}
        index={fetched.index}
        hasLines={hasLines}
        faults={fetched.result === result ? faults : undefined}
        sought={sought}
        onView={setInView}
      >
        {count > 1 && (
          <div class="row">
            {stepButton("previous", "Previous game", listed[position - 1])}
            {stepButton("next", "Next game", listed[position + 1])}
          </div>
        )}
      </GameView>
      {count > 1 && (
        <Overview item={item} games={games} listed={listed} position={position} onSelect={select} />
      )}
    </>
  );
}

function useGame({ search }: WordsModel, result: Result, index: number, inView: Area) {
  const { job } = result;
  const { hits, points } = job.summary.games;
  const hitCount = hits[index] ?? 0;
  // A point a letter is exact for straight lines, and near enough for paths.
  const letters = Math.max(points[index] ?? 0, 2 * hitCount, 1);
  const maxHits = Math.ceil((hitCount * MAX_FETCHED_LETTERS) / letters);
  const settled = useSettled(inView, SCROLLING_PAUSE_MS);
  const area = maxHits < hitCount ? settled : undefined;
  return useAnswer(
    async () => ({ result, index, game: await job.game(index, maxHits, area) }),
    [job, index, area],
    (error) => search.reportFault(error, job),
  );
}

/** The games that hold the word typed, once the typing has paused. */
function useMatches({ search }: WordsModel, { job }: Result, typed: string) {
  const sought = useSettled(typed.trim(), TYPING_PAUSE_MS);
  const found = useAnswer(
    async () => {
      // What cannot be spelt is in no game.
      const games = sought ? await job.find(sought).catch(asProblem) : undefined;
      return { job, matches: games && "cause" in games ? new Uint32Array() : games };
    },
    [job, sought],
    (error) => search.reportFault(error, job),
  );
  return { sought, matches: found?.job === job ? found.matches : undefined };
}
