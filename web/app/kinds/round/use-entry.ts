// How one who plays alone gives a word: by typing it, or by a path that is dragged or tapped out.
import { useEffect, useRef, useState } from "preact/hooks";
import type { Claim } from "../../../api/play-types.ts";
import { type Point, pointOf, tileNearest } from "../../words/play/letter-grid.tsx";
import type { Played } from "../../words/play/played-game.tsx";
import type { Round } from "./use-round.ts";

/** A drag takes a tile only this near its centre, so that a diagonal does not catch its neighbours. */
const REACH = 0.42;

export function useEntry({ model, result: { job }, index, game }: Played, round: Round) {
  const [typed, setTyped] = useState("");
  const [path, showPath] = useState<number[]>([]);
  const [claim, setClaim] = useState<Claim>();
  // Touches can come faster than the page is drawn.
  const now = useRef({ path, isDragged: false });
  const isOpen = round.phase === "ready" || round.phase === "running";

  function setPath(next: number[], isDragged = false) {
    now.current = { path: next, isDragged };
    showPath(next);
    setTyped("");
    if (next.length > 0) round.run();
  }

  useEffect(() => {
    setPath([]);
    setClaim(undefined);
  }, [game, isOpen]);

  function submit() {
    const tiles = now.current.path;
    setPath([]);
    if (tiles.length === 0 && typed.trim() === "") return;
    model.shell.runtime.attemptInTurn(async () => {
      const given = tiles.length > 0 ? await job.spellPath(index, tiles) : typed;
      const { words } = round.progress;
      const { players } = await job.scoreRound(index, [[...words, given].join(" ")]);
      const claims = players[0]?.claims.slice(words.length) ?? [];
      const good = claims.filter(({ verdict }) => verdict === "good").map((claim) => claim.typed);
      if (good.length > 0) round.change("Find a word", { words: [...words, ...good] });
      setClaim(claims.at(-1) ?? { typed: given, verdict: "not-a-word", points: 0 });
    });
  }

  function touches(tile: number, other: number | undefined): boolean {
    if (other === undefined || !game.tiles[tile]) return false;
    const [one, two] = [pointOf(tile, game), pointOf(other, game)];
    return Math.max(Math.abs(one.x - two.x), Math.abs(one.y - two.y)) === 1;
  }

  return {
    typed,
    path,
    /** The verdict on the last word. */
    claim,
    submit,
    clear: () => setPath([]),

    type(text: string) {
      setPath([]);
      setTyped(text);
      round.run();
    },

    /** A second tap on the last tile enters the word, and one on an earlier tile goes back to it. */
    tap(tile: number) {
      const { path } = now.current;
      if (tile === path.at(-1)) path.length > 1 ? submit() : setPath([]);
      else if (path.includes(tile)) setPath(path.slice(0, path.indexOf(tile) + 1));
      else if (game.tiles[tile]) setPath(touches(tile, path.at(-1)) ? [...path, tile] : [tile]);
    },

    drag(from: number, to: Point) {
      if (!game.tiles[from]) return;
      if (!now.current.isDragged) setPath([from], true);
      const { path } = now.current;
      const tile = tileNearest(to, game);
      const centre = pointOf(tile, game);
      if (Math.hypot(to.x - centre.x, to.y - centre.y) > REACH) return;
      if (tile === path.at(-2)) setPath(path.slice(0, -1), true);
      else if (!path.includes(tile) && touches(tile, path.at(-1))) setPath([...path, tile], true);
    },

    drop: () => (now.current.path.length > 1 ? submit() : setPath([])),
  };
}

export type Entry = ReturnType<typeof useEntry>;
