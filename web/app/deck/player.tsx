import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Replay } from "../../api/deck-types.ts";
import { Button, Notice, Panel, Select } from "../shared/controls.tsx";
import { counted, number } from "../shared/format.ts";
import { useAnswer } from "../shared/hooks.ts";
import { Icon } from "../shared/icons.tsx";
import { textFile } from "../shared/source.ts";
import { SUITS_KEY } from "./card.tsx";
import { CardTable, type Transition } from "./card-table.tsx";
import { type Faces, MOVES, moveAt } from "./cards.ts";
import type { DeckModel } from "./deck-model.ts";
import type { Entry } from "./entry.ts";
import { MoveStrip, StepList } from "./moves.tsx";
import { usePlayback } from "./playback.ts";
import { replay } from "./puzzle.ts";
import { HandControls, Transport } from "./transport.tsx";
import { Weave } from "./weave.tsx";

const FACES = [
  ["letters", "Letters"],
  ["suits", "Suits"],
] as const;

/** The part of a move's time for which the cards travel; they rest for the remainder. */
const TRAVEL_SHARE = 0.85;

interface Props {
  model: DeckModel;
  entry: Entry;
  deck: string;
  faces: Faces;
  onFaces(faces: Faces): void;
  /** The panel about the search, which is laid out among the player's own. */
  children: ComponentChildren;
}

/** One deck on the table, following either its answer or the moves made by hand. */
export function Player({ model, entry, deck, faces, onFaces, children }: Props) {
  const { runtime, state } = model;
  const best = entry.moves ?? "";
  // A target of another size cannot be drawn; the search's panel says what is wrong with it.
  const target = state.target.length === deck.length ? state.target : "";

  const [watched, setWatched] = useState(best);
  const [hand, setHand] = useState<{ start: string; moves: string } | null>(null);
  const answer = useAnswer(() => replay(runtime, deck, watched, target), [watched], runtime.report);
  const byHand = useAnswer(
    async () => hand && replay(runtime, hand.start, hand.moves, target),
    [hand],
    runtime.report,
  );
  const length = answer?.moves.length ?? 0;
  const playback = usePlayback(length, !hand);

  // A shorter answer takes over by itself only while nobody is part-way through the old one.
  const untouched = playback.step === 0 && !playback.playing;
  useEffect(() => {
    if (untouched) setWatched(best);
  }, [untouched, best]);

  if (!answer) return <div class="player">{children}</div>;
  const course = (hand && byHand) ?? answer;
  const step = course === answer ? playback.step : course.moves.length;
  const shown = course.decks[step] ?? deck;
  // Going back to the answer in any way puts the cards back.
  const toggle = () => {
    setHand(null);
    playback.toggle();
  };
  const jump = (wanted: number) => {
    setHand(null);
    playback.goTo(wanted);
  };

  return (
    <div class="player">
      {children}
      <section class="felt table" aria-label="The table">
        <div class="row spread">
          <p class="caption" aria-live={playback.playing ? "off" : "polite"} aria-atomic="true">
            <Caption replay={course} step={step} byHand={course !== answer} />
            <span class="tally">
              <Icon name="check" />
              {course.inPlace[step]} of {deck.length} in place
            </span>
          </p>
          <Select label="Faces" value={faces} options={FACES} onChange={onFaces} />
        </div>
        <CardTable
          deck={shown}
          target={course.target}
          faces={faces}
          transitions={transitionsAround(course, step)}
          milliseconds={playback.tempo * TRAVEL_SHARE}
          offending={shown === deck ? entry.offending : []}
        />
        <p class="soft guide">
          The deck reads like a page, from its top card; the gap parts its halves.
          {length > 0 && <span class="keys"> Arrow keys step, space plays.</span>}
          {faces === "suits" && <span class="suits-key">{SUITS_KEY}</span>}
        </p>
        {length > 0 && <Transport playback={{ ...playback, goTo: jump, toggle }} length={length} />}
        <HandControls
          moves={hand?.moves ?? null}
          onMove={(move) =>
            setHand((now) => ({ start: now?.start ?? shown, moves: (now?.moves ?? "") + move }))
          }
          onUndo={() => setHand((now) => now && { ...now, moves: now.moves.slice(0, -1) })}
          onSolve={() => model.open([textFile("Your deck", shown)])}
          onLeave={() => jump(playback.step)}
        />
      </section>
      {length > 0 && (
        <>
          <Panel title="The moves" class="moves">
            {!untouched && watched !== best && (
              <Notice tone="note" action={<Button onClick={() => jump(0)}>Show it</Button>}>
                <p>There is now a shorter answer, of {counted(best.length, "move")}.</p>
              </Notice>
            )}
            <MoveStrip moves={answer.moves} step={playback.step} onJump={jump} />
            <StepList replay={answer} step={playback.step} onJump={jump} />
          </Panel>
          <Panel title="The whole solution" class="whole">
            <Weave replay={answer} step={playback.step} onJump={jump} />
          </Panel>
        </>
      )}
    </div>
  );
}

function Caption({ replay, step, byHand }: { replay: Replay; step: number; byHand: boolean }) {
  const move = moveAt(replay.moves, step - 1);
  if (byHand) return <strong>Your moves: {replay.moves || "none"}</strong>;
  if (!move) return <strong>The start</strong>;
  return (
    <strong>
      Move {number(step)} of {number(replay.moves.length)}: {MOVES[move].name}
    </strong>
  );
}

function transitionsAround({ moves, decks }: Replay, step: number): Transition[] {
  return [step - 1, step].flatMap((index) => {
    const [move, before, after] = [moveAt(moves, index), decks[index], decks[index + 1]];
    return move && before && after ? [{ move, before, after }] : [];
  });
}
