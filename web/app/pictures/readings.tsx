import { useEffect, useState } from "preact/hooks";
import { describeProblem } from "../../api/problem.ts";
import { NO_GRID_ADVICE } from "../../picture/advice.ts";
import type { PictureOptions, PictureProgress } from "../../picture/reading.ts";
import { Button, Notice, Select } from "../shared/controls.tsx";
import { range } from "../shared/numbers.ts";
import { asProblem } from "../shared/source.ts";
import type { WordsModel } from "../words/words-model.ts";
import { AT_THE_START } from "../words/work.ts";
import { type Slot, withPicture, withReading } from "./changes.ts";
import { type Picture, transcriptOf } from "./work.ts";

interface Props {
  model: WordsModel;
  slot: Slot;
  picture: Picture;
}

/** Reads the item's pictures that are yet to be read, and says how that goes. */
export function Readings({ model }: { model: WordsModel }) {
  const { pictures, inputs } = model.item.work.value;
  // What has been typed stands in place of a picture that has given nothing.
  const [games, words] = (["games", "words"] as const).map((slot) =>
    inputs[slot] && !transcriptOf(pictures?.[slot]) ? undefined : pictures?.[slot],
  );
  return (
    <>
      {games && <Reading model={model} slot="games" picture={games} />}
      {words && inputs.games && <Reading model={model} slot="words" picture={words} />}
      {words && !inputs.games && !games && (
        <Notice tone="error">
          <p>
            {words.file.name}: no grid was found: {NO_GRID_ADVICE}. If it is the word list, drop or
            type its grid.
          </p>
        </Notice>
      )}
    </>
  );
}

function Reading(props: Props) {
  const { outcome, pageCount = 1 } = props.picture;
  return (
    <>
      {pageCount > 1 && <PageChoice {...props} />}
      {!outcome && <Progress {...props} />}
      {outcome && "cause" in outcome && (
        <Notice tone="error">
          <p>{describeProblem(outcome)}</p>
        </Notice>
      )}
    </>
  );
}

function PageChoice({ model: { item }, slot, picture }: Props) {
  const { file, pageCount = 1 } = picture;
  function turnTo(page: number) {
    const { inputs, pictures } = item.work.value;
    const unread = { file, page, pageCount };
    const change =
      slot === "games"
        ? { inputs: {}, pictures: { games: unread } }
        : { inputs: { ...inputs, words: undefined }, pictures: { ...pictures, words: unread } };
    item.change(`Read page ${page}`, change, AT_THE_START);
  }
  return (
    <div class="row">
      <Select
        label={`Page of ${file.name}`}
        value={transcriptOf(picture)?.page ?? picture.page}
        options={range(1, pageCount + 1).map((page) => [page, `${page} of ${pageCount}`])}
        onChange={turnTo}
      />
    </div>
  );
}

async function read({ model, slot, picture }: Props, options: PictureOptions) {
  const { item, shell } = model;
  const [host, reader] = await Promise.all([
    shell.runtime.host(),
    import("../../picture/pictures.part.ts"),
  ]);
  const { games = picture.file, ...rules } = item.work.peek().inputs;
  const reading =
    slot === "games"
      ? reader.readPuzzle(host, picture.file, options)
      : reader
          .gridOf(host, { ...rules, games }, options.signal)
          .then((grid) => reader.readList(host, picture.file, grid, options));
  const outcome = await reading.catch(asProblem);
  const work = item.work.peek();
  if (options.signal?.aborted) return;
  item.complete(
    "cause" in outcome
      ? withPicture(work, slot, { ...picture, outcome })
      : withReading(work, slot, outcome),
  );
}

function Progress(props: Props) {
  const { file, page } = props.picture;
  const [progress, setProgress] = useState<PictureProgress>();
  const [isStopped, setStopped] = useState(false);
  useEffect(() => {
    if (isStopped) return undefined;
    const stopper = new AbortController();
    const { signal } = stopper;
    setProgress(undefined);
    read(props, { page, signal, onProgress: setProgress }).catch((error) => {
      if (signal.aborted) return;
      setStopped(true);
      props.model.shell.runtime.report(error, () => setStopped(false));
    });
    return () => stopper.abort();
  }, [file, page, isStopped]);

  if (isStopped) {
    const again = <Button onClick={() => setStopped(false)}>Read it again</Button>;
    return (
      <Notice tone="question" action={again}>
        <p>The reading of {file.name} was stopped.</p>
      </Notice>
    );
  }
  const stop = (
    <Button icon="stop" onClick={() => setStopped(true)}>
      Stop
    </Button>
  );
  const place = progress && progress.pageCount > 1 ? `page ${progress.page} of ` : "";
  return (
    <Notice tone="note" action={stop}>
      <p class="row">
        Reading {place}
        {file.name} on this device…
        <progress aria-label="Reading the picture" value={progress?.fraction} />
      </p>
    </Notice>
  );
}
