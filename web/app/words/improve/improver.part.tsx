import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { Button, Figure } from "../../shared/controls.tsx";
import { counted, number } from "../../shared/format.ts";
import { useAnswer } from "../../shared/hooks.ts";
import { Icon } from "../../shared/icons.tsx";
import type { Result } from "../job.ts";
import { faceOf } from "../picture/tiles.ts";
import type { WordsModel } from "../words-model.ts";
import { wordsStart } from "../work.ts";
import { Improvement, inputsWith } from "./improvement.ts";
import "./improver.css";

/** An item with one of a result's games. */
export async function startFrom({ shell }: WordsModel, result: Result, game: number) {
  const name = `Game ${number(game + 1)} of ${result.inputs.games?.name}`;
  const inputs = await inputsWith(shell.runtime, result, await result.job.game(game, 0), name);
  return wordsStart(result.summary.rules.kind, { inputs });
}

interface ImproverProps {
  model: WordsModel;
  result: Result;
  setOpen(isOpen: boolean): void;
}

/** It keeps to the result that it opened with, since each later one is of its own making. */
export function Improver({ model, result, setOpen }: ImproverProps) {
  /** The page's alerts would be behind the dialog. */
  function fail(error: unknown) {
    setOpen(false);
    model.shell.runtime.report(error, () => setOpen(true));
  }
  const improvement = useAnswer(() => Improvement.open(model, result, fail), [], fail);
  const readsQu = result.summary.rules.q === "always-qu";
  return improvement ? (
    <Dialog improvement={improvement} readsQu={readsQu} onClose={() => setOpen(false)} />
  ) : null;
}

interface DialogProps {
  improvement: Improvement;
  readsQu: boolean;
  onClose(): void;
}

function Dialog({ improvement, readsQu, onClose }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  useEffect(() => () => improvement.stop(), []);
  const { first } = improvement;
  const best = improvement.best.value;
  const tried = improvement.boardsTried.value;
  const isRunning = improvement.isRunning.value;
  const locked = improvement.locked.value;
  const isAllLocked = locked.length === best.tiles.filter(Boolean).length;
  return (
    <dialog ref={dialog} class="improver" aria-label="Improve this board" onClose={onClose}>
      <div class="felt">
        <h2>Improve this board</h2>
        <dl class="row spread">
          <Figure label="At first">{number(first.points)}</Figure>
          <Figure label="Best found">{number(best.points)}</Figure>
          <Figure label="Boards tried">{number(tried)}</Figure>
        </dl>
        <div class="improver-tiles" style={{ "--across": best.width, "--down": best.height }}>
          {best.tiles.map((tile, at) => (
            <Tile
              key={at}
              face={faceOf(readsQu && tile === "Q" ? "QU" : tile)}
              place={`row ${Math.floor(at / best.width) + 1}, column ${(at % best.width) + 1}`}
              isLocked={locked.includes(at)}
              onClick={() => improvement.toggleLock(at)}
            />
          ))}
        </div>
        <p class="soft" role="status">
          {isRunning ? "Searching, for up to a minute. " : tried > 0 && outcomeOf(improvement)}
          {isAllLocked ? "Every tile is locked." : "Choose a tile to lock it in place."}
        </p>
        <div class="row spread">
          <button
            type="button"
            class="button primary"
            autofocus
            aria-disabled={isAllLocked}
            onClick={() => (isRunning ? improvement.stop() : isAllLocked || improvement.start())}
          >
            <Icon name={isRunning ? "stop" : "play"} />
            {isRunning ? "Stop" : tried > 0 ? "Go on" : "Start"}
          </button>
          <Button onClick={() => dialog.current?.close()}>Done</Button>
        </div>
      </div>
    </dialog>
  );
}

function outcomeOf({ first, best }: Improvement): string {
  const { points } = best.value;
  return points > first.points
    ? `Kept the best found, with ${counted(points, "point")}. Undo brings back the first. `
    : "No better board was found. ";
}

function Tile(props: { face: string; place: string; isLocked: boolean; onClick(): void }) {
  const { face, place, isLocked, onClick } = props;
  if (!face) return <span />;
  return (
    <button
      type="button"
      aria-label={`Lock ${face}, ${place}`}
      aria-pressed={isLocked}
      onClick={onClick}
    >
      <span key={face}>{face}</span>
      {isLocked && (
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d="M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4" />
        </svg>
      )}
    </button>
  );
}
