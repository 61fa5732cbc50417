import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Fault } from "../../../api/words-rulings.ts";
import type { Area } from "../../../api/words-types.ts";
import { Button } from "../../shared/controls.tsx";
import { counted, number } from "../../shared/format.ts";
import type { Result } from "../job.ts";
import { GameExports } from "../paper/game-exports.tsx";
import { FaultKey, markedFaults } from "../picture/fault-marks.tsx";
import { bringGridIntoView, GridViewer } from "../picture/grid-viewer.tsx";
import { drawable, hueOf } from "../picture/strands.ts";
import { canPlay, play } from "../play/playing.ts";
import type { WordsModel } from "../words-model.ts";
import { ALL_WORDS, titleOf } from "../work.ts";
import { Commentary, type Focus } from "./commentary.tsx";
import { FoundWords } from "./found-words.tsx";
import { isSame, occurrenceOf, sift, through } from "./hits.ts";
import { type ShownGame, type ShownHit, tallyOf } from "./shown-game.ts";
import { tracedBy, useWordCheck, WordCheck } from "./word-check.tsx";
import { type Columns, WordList } from "./word-list.tsx";

interface Props {
  model: WordsModel;
  result: Result;
  game: ShownGame;
  index: number;
  /** Whether each word's line in the list is shown, as the contest asks. */
  hasLines: boolean;
  /** A word that was looked for across the games. */
  sought: string;
  /** Of the entry that is being judged, in all games. */
  faults: Fault[] | undefined;
  onView(area: Area): void;
  /** The way to the other games. */
  children: ComponentChildren;
}

function headingOf({ model, result: { summary }, game, index }: Props): string {
  const { games, rules } = summary;
  if (games.points.length > 1) return `Game ${number(index + 1)}`;
  const usual = { contest: "Game 1", board: "Board", "word-search": "Grid" }[rules.kind];
  return (
    titleOf(model.item.work.value, summary.title) || (game.isWordSearch ? "Word search" : usual)
  );
}

const tilesOf = (tile: number | undefined) => (tile === undefined ? undefined : [tile]);

function columnsOf({ game, hasLines }: Props): Columns {
  if (game.style === "paths") return "path";
  return hasLines ? "line" : game.isWordSearch ? "place" : "way";
}

/** One game: its grid and its words, each of which lights up the other. */
export function GameView(props: Props) {
  const { model, result, game, index, sought } = props;
  const { item } = model;
  const { sieve, chosen: kept, viewpoint } = item.place.value;
  const { isLowerCase = false } = item.work.value;
  const title = headingOf(props);
  const [pointed, setPointed] = useState<Focus | null>(null);

  function choose({ hit, tile }: Focus) {
    setPointed(null);
    item.move({ chosen: { hit: hit && occurrenceOf(hit), tile } });
  }

  useEffect(() => {
    const isSought = ({ word, entry }: ShownHit) =>
      [word, entry.toUpperCase()].includes(sought.toUpperCase());
    setPointed(null);
    if (sought) choose({ hit: game.hits.find(isSought) });
  }, [result, index, sought]);

  const hits = useMemo(() => sift(game.hits, sieve), [game, sieve]);
  const drawing = useMemo(
    () => ({ game, hits: drawable(hits, game.style), isLowerCase }),
    [hits, isLowerCase],
  );
  const listed = useMemo(() => through(hits, kept.tile), [hits, kept.tile]);
  const position = useMemo(() => listed.findIndex((hit) => isSame(hit, kept.hit)), [listed, kept]);
  const chosen = useMemo(() => ({ hit: listed[position], tile: kept.tile }), [listed, position]);

  const check = useWordCheck(model, result, index);
  const checked = useMemo(() => tracedBy(check), [check]);
  const isChosen = chosen.hit !== undefined || chosen.tile !== undefined;
  const focus = pointed ?? (isChosen ? chosen : (checked ?? chosen));
  const focused = useMemo(
    () => (focus.hit ? [focus.hit] : through(hits, focus.tile)),
    [hits, focus],
  );
  const litTiles = focus.hit?.tiles ?? tilesOf(focus.tile);
  const lit = litTiles && drawable(focused, game.style);
  const marked = useMemo(
    () => markedFaults(props.faults ?? [], index, kept.fault),
    [props.faults, index, kept.fault],
  );
  const faults = lit ? [] : marked;
  const step = (by: number) => () => choose({ ...chosen, hit: listed[position + by] });
  const isPlayable = !props.faults && canPlay(result);
  const onPlay = isPlayable ? () => play(model, result.summary.rules.rule) : undefined;
  const isFiltered = hits.length < game.hits.length;

  return (
    <div class="game">
      {game.style === "paths" && <WordCheck model={model} outcome={check} />}
      <section class="felt" aria-label="The game">
        <div class="row spread">
          <p class="caption">
            <strong>
              <bdi>{title}</bdi>
            </strong>
            <span class="tally">{tallyOf(game)}</span>
          </p>
          {onPlay && (
            <Button look="primary" icon="play" onClick={onPlay}>
              Play
            </Button>
          )}
          {props.children}
        </div>
        {isFiltered && (
          <p class="soft">
            The filter lets {counted(hits.length, "word")} onto the grid. Print and SVG have all.{" "}
            <Button
              look="quiet"
              onClick={() => item.move({ sieve: { ...ALL_WORDS, order: sieve.order } })}
            >
              Remove the filter
            </Button>
          </p>
        )}
        <GridViewer
          key={`${game.width} ${game.height} ${game.style}`}
          drawing={drawing}
          lit={lit}
          litTiles={litTiles}
          faults={faults}
          cursor={chosen.tile}
          reveal={
            chosen.hit?.tiles ?? tilesOf(chosen.tile) ?? checked?.hit?.tiles ?? marked[0]?.tiles
          }
          start={viewpoint}
          onPoint={(tile) =>
            tile !== pointed?.tile && setPointed(tile === undefined ? null : { tile })
          }
          onChoose={(tile) => choose({ tile })}
          onView={(area, now) => {
            props.onView(area);
            item.move({ viewpoint: now });
          }}
        />
        <div class="commentary">
          <Button
            icon="previous"
            label="Previous word"
            disabled={position <= 0}
            onClick={step(-1)}
          />
          {faults.length > 0 ? (
            <FaultKey />
          ) : (
            <Commentary game={game} focus={focus === checked ? {} : focus} hits={focused} />
          )}
          <Button
            icon="next"
            label="Next word"
            disabled={position === listed.length - 1}
            onClick={step(1)}
          />
        </div>
        <GameExports {...props} title={title} />
      </section>
      <FoundWords {...props} listedCount={listed.length} onHide={onPlay}>
        <WordList
          hits={listed}
          columns={columnsOf(props)}
          sieve={sieve}
          position={position}
          pointedTile={pointed?.tile}
          hueOf={(hit) => hueOf(hit, game.style, lit ?? drawing.hits)}
          onPoint={(hit) => hit !== pointed?.hit && setPointed(hit ? { hit } : null)}
          onChoose={(hit) => choose({ ...chosen, hit })}
          onTap={bringGridIntoView}
        />
      </FoundWords>
    </div>
  );
}
