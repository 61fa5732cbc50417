import { useEffect } from "preact/hooks";
import type { GameDetail } from "../../api/words-types.ts";
import type { ReadTile, ReadWord, Transcript } from "../../picture/types.ts";
import { Panel } from "../shared/controls.tsx";
import { counted } from "../shared/format.ts";
import { useAnswer } from "../shared/hooks.ts";
import { isSame } from "../words/game/hits.ts";
import { type Result, requestFor } from "../words/job.ts";
import type { WordsModel } from "../words/words-model.ts";
import { useBitmap } from "./bitmap.ts";
import { slotOfList, withTiles, withWords } from "./changes.ts";
import { TileMending, WordMending } from "./mending.tsx";
import { RingedPicture } from "./views.tsx";
import { transcriptOf } from "./work.ts";

const MOST_HITS = 20_000;

/** The tiles with any changes that were typed into the grid's text, unless it is now another grid. */
function tilesOf(transcript: Transcript | undefined, game: GameDetail): ReadTile[] | undefined {
  if (transcript?.width !== game.width || transcript.height !== game.height) return undefined;
  const tiles = transcript.tiles.map((tile, at) => {
    const letter = game.tiles[at] ?? "";
    const isAsRead = letter === tile.letter.normalize().toUpperCase();
    return isAsRead ? tile : { letter, isDoubtful: false, patch: tile.patch };
  });
  const keptCount = tiles.filter((tile, at) => tile === transcript.tiles[at]).length;
  return 2 * keptCount > tiles.length ? tiles : undefined;
}

/** Lets the list mend doubtful tiles, unless the user changes the puzzle meanwhile. */
async function settle({ item, shell }: WordsModel, { inputs }: Result, transcript: Transcript) {
  const { settledTiles } = await import("../../picture/pictures.part.ts");
  const tiles = await settledTiles(
    await shell.runtime.host(),
    await requestFor(inputs),
    transcript,
  );
  const work = item.work.peek();
  if (tiles !== transcript.tiles && work.inputs === inputs) item.complete(withTiles(work, tiles));
}

export function PicturePanel({ model, result }: { model: WordsModel; result: Result }) {
  const { item, search, shell } = model;
  const [work, { chosen }] = [item.work.value, item.place.value];
  const { job, summary } = result;
  const answer = useAnswer(
    async () => ({ result, game: await job.game(0, MOST_HITS) }),
    [result],
    (error) => search.reportFault(error, job),
  );
  const bitmaps = {
    games: useBitmap(shell.runtime, work.pictures?.games),
    words: useBitmap(shell.runtime, work.pictures?.words),
  };
  // Until the search has caught up with a mend, the transcript is the newer.
  const isCurrent = answer?.result.inputs === work.inputs;
  const transcript = transcriptOf(work.pictures?.games);
  const typed = answer && tilesOf(transcript, answer.game);
  const tiles = isCurrent ? typed : typed && transcript?.tiles;

  useEffect(() => {
    const hasDoubts = isCurrent && tiles?.some(({ isDoubtful }) => isDoubtful);
    if (!(hasDoubts && transcript && tiles)) return;
    shell.runtime.attempt(() => settle(model, answer.result, { ...transcript, tiles }));
  }, [answer]);

  const listSlot = slotOfList(work);
  const words = listSlot && transcriptOf(work.pictures?.[listSlot])?.words;
  if (!answer || !(tiles || words)) return null;
  const { game } = answer;
  const chosenHit = game.hits.find((hit) => isSame(hit, chosen.hit));
  const hits = summary.expectsEveryWord ? game.hits : game.hits.filter((hit) => hit === chosenHit);
  const choose = (tile: number) => item.move({ chosen: { tile } });

  function mendTiles(letters: Map<number, string>) {
    const mended = (tiles ?? []).map((tile, at) => {
      const letter = letters.get(at);
      return letter === undefined ? tile : { letter, isDoubtful: false, patch: tile.patch };
    });
    item.change("Mend the grid", withTiles(work, mended));
  }

  function mendWord(word: ReadWord, entry: string) {
    const mended = entry ? [{ entry, patch: word.patch }] : [];
    const list = (words ?? []).flatMap((other) => (other === word ? mended : other));
    if (listSlot) item.change(`Mend ${word.entry}`, withWords(work, listSlot, list));
  }

  return (
    <Panel title="The picture" class="pictured">
      {tiles && bitmaps.games && (
        <RingedPicture
          bitmap={bitmaps.games}
          tiles={tiles}
          hits={hits}
          chosenHit={chosenHit}
          chosenTile={chosen.tile}
          label={`Your picture, with ${counted(hits.length, "word")} ringed`}
          onChoose={choose}
        />
      )}
      <div class="mendings">
        {!work.inputs.words && (
          <p>No word list was found. Type the words under Word list, or add a picture of them.</p>
        )}
        {tiles && (
          <TileMending
            bitmap={bitmaps.games}
            tiles={tiles}
            width={game.width}
            chosen={chosen.tile}
            onChoose={choose}
            onMend={mendTiles}
          />
        )}
        {listSlot && words && (
          <WordMending
            bitmap={bitmaps[listSlot]}
            words={words}
            missing={game.missing}
            onMend={mendWord}
          />
        )}
      </div>
    </Panel>
  );
}
