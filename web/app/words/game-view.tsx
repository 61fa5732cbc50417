import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Area, GameDetail, TracedHit } from "../../api/words-types.ts";
import { Button, Panel } from "../shared/controls.tsx";
import { counted, number } from "../shared/format.ts";
import { Board } from "./board.tsx";
import { GameExports } from "./game-exports.tsx";
import { ALL_WORDS, isSame, sift, through } from "./hits.ts";
import { type Focus, Reading } from "./reading.tsx";
import { drawable, hueOf, styleFor } from "./strands.ts";
import { Remainder, WordFilters, WordList } from "./word-list.tsx";
import type { Result } from "./words-model.ts";

interface Props {
  result: Result;
  game: GameDetail;
  index: number;
  /** A word that was looked for across the games. */
  sought: string;
  inView: Area;
  onView(area: Area): void;
  /** The way to the other games. */
  children: ComponentChildren;
}

/** One game: its grid and its words, each of which lights up the other. */
export function GameView({ result, game, index, sought, inView, onView, children }: Props) {
  const table = useRef<HTMLElement>(null);
  const [sieve, setSieve] = useState(ALL_WORDS);
  const [pointed, setPointed] = useState<Focus | null>(null);
  const [chosen, setChosen] = useState<Focus>({});

  function choose(focus: Focus) {
    setPointed(null);
    setChosen(focus);
  }

  useEffect(
    () => choose({ hit: game.hits.find(({ word }) => word === sought) }),
    [result, index, sought],
  );

  const style = styleFor(game, result.inputs.rule);
  const hits = useMemo(() => sift(game.hits, sieve), [game, sieve]);
  const drawing = useMemo(() => ({ game, style, hits: drawable(hits, style) }), [hits]);
  const listed = useMemo(() => through(hits, chosen.tile), [hits, chosen.tile]);
  const position = useMemo(
    () => listed.findIndex((hit) => isSame(hit, chosen.hit)),
    [listed, chosen],
  );

  const focus = pointed ?? chosen;
  const focused = useMemo(
    () => (focus.hit ? [focus.hit] : through(hits, focus.tile)),
    [hits, focus],
  );
  const litTiles = focus.hit?.tiles ?? (focus.tile === undefined ? undefined : [focus.tile]);
  const lit = litTiles && drawable(focused, style);
  const step = (by: number) => () => choose({ ...chosen, hit: listed[position + by] });

  function chooseFromList(hit: TracedHit | undefined) {
    choose({ ...chosen, hit });
    // On a phone the grid is above the list, and may be out of sight.
    const byFinger = matchMedia("(pointer: coarse)").matches;
    if (byFinger) table.current?.scrollIntoView({ block: "nearest" });
  }

  return (
    <div class="game">
      <section ref={table} class="felt" aria-label="The game">
        <div class="row spread">
          <p class="caption">
            <strong>Game {number(index + 1)}</strong>
            <span class="tally">
              {counted(game.points, "point")} from {counted(game.hitCount, "word")}
            </span>
          </p>
          {children}
        </div>
        <Board
          key={`${game.width} ${game.height} ${style}`}
          drawing={drawing}
          lit={lit}
          litTiles={litTiles}
          cursor={chosen.tile}
          reveal={chosen.hit?.tiles[0] ?? chosen.tile}
          onPoint={(tile) =>
            tile !== pointed?.tile && setPointed(tile === undefined ? null : { tile })
          }
          onChoose={(tile) => choose({ tile })}
          onView={onView}
        />
        <div class="reading">
          <Button
            icon="previous"
            label="Previous word"
            disabled={position <= 0}
            onClick={step(-1)}
          />
          <Reading game={game} style={style} focus={focus} hits={focused} />
          <Button
            icon="next"
            label="Next word"
            disabled={position === listed.length - 1}
            onClick={step(1)}
          />
        </div>
        <GameExports result={result} drawing={drawing} index={index} inView={inView} />
      </section>
      <Panel title="Words found" class="found">
        <WordFilters sieve={sieve} onChange={setSieve} />
        <p class="row spread soft count">
          {listed.length < game.hitCount && `${number(listed.length)} of `}
          {counted(game.hitCount, "word")}
          {chosen.tile !== undefined
            ? ", through the chosen tile"
            : game.hits.length < game.hitCount && ", near the part in view"}
          {(chosen.hit || chosen.tile !== undefined) && (
            <Button look="quiet" onClick={() => choose({})}>
              Show all
            </Button>
          )}
        </p>
        <WordList
          hits={listed}
          position={position}
          pointedTile={pointed?.tile}
          hueOf={(hit) => hueOf(hit, style, lit ?? drawing.hits)}
          onPoint={(hit) => hit !== pointed?.hit && setPointed(hit ? { hit } : null)}
          onChoose={chooseFromList}
        />
        <Remainder game={game} wordCount={result.job.summary.wordCount} />
      </Panel>
    </div>
  );
}
