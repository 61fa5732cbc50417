import { Button, Panel } from "../../shared/controls.tsx";
import { counted, number } from "../../shared/format.ts";
import { Icon } from "../../shared/icons.tsx";
import { entriesOf } from "../../words/game/shown-game.ts";
import { Editors } from "../../words/inputs/words-inputs.tsx";
import { pointOf } from "../../words/play/letter-grid.tsx";
import { listsWords, type Played, PlayedGame } from "../../words/play/played-game.tsx";
import { showAnswers } from "../../words/play/playing.ts";
import { PuzzleExports } from "../../words/play/puzzle-exports.tsx";
import type { WordsModel } from "../../words/words-model.ts";
import { SearchStatus } from "../../words/words-screen.tsx";
import { titleOf } from "../../words/work.ts";
import { Finish, messageOf } from "./finish.tsx";
import { HuntGrid, hueOfFind } from "./hunt-grid.tsx";
import { type Hunt, useHunt } from "./use-hunt.ts";
import "./hunt.css";

export function HuntScreen({ model }: { model: WordsModel }) {
  const result = model.search.result.value;
  return (
    <>
      <Editors model={model} />
      <SearchStatus model={model} />
      {result && (
        <PlayedGame model={model} result={result}>
          {(played) => <HuntView played={played} />}
        </PlayedGame>
      )}
    </>
  );
}

function HuntView({ played }: { played: Played }) {
  const { model, result } = played;
  const hunt = useHunt(played);
  if (!hunt) return null;
  const { finds, wordCount } = hunt;
  const isDone = wordCount > 0 && finds.length === wordCount;
  const message = isDone ? messageOf(played) : undefined;
  const title = titleOf(model.item.work.value, result.summary.title) || "Word search";
  return (
    <>
      <div class="play" style={{ "--words": listsWords(played) ? wordCount : 0 }}>
        <section class="felt" aria-label="The puzzle">
          <div class="row spread">
            <p class="caption">
              <strong>
                <bdi>{title}</bdi>
              </strong>
              <span class="tally">
                {number(finds.length)} of {number(wordCount)} found
              </span>
            </p>
            {isDone ? (
              <Button icon="flip" onClick={hunt.startAgain}>
                Play again
              </Button>
            ) : (
              <Button icon="target" disabled={wordCount === 0} onClick={hunt.askForHint}>
                Hint
              </Button>
            )}
          </div>
          <HuntGrid played={played} hunt={hunt} messageTiles={message?.tiles ?? []} />
          <p class="say" role="status">
            <Remark played={played} hunt={hunt} />
          </p>
        </section>
        <Panel title={isDone ? "All found" : "Words to find"} class="hunt-words">
          <div role="status">{isDone && <Finish hunt={hunt} message={message} />}</div>
          <Words played={played} hunt={hunt} />
          {!isDone && model.item.work.value.message && (
            <p class="soft">Find them all to uncover a hidden message.</p>
          )}
        </Panel>
      </div>
      <div class="play-aside">
        <PuzzleExports played={played} title={title} />
        <p class="row soft">
          {finds.length > 0 && !isDone && (
            <Button look="quiet" onClick={hunt.startAgain}>
              Start again
            </Button>
          )}
          <Button look="quiet" onClick={() => showAnswers(model)}>
            Show the answers
          </Button>
        </p>
      </div>
    </>
  );
}

function Remark({
  played: { game, faces },
  hunt: { verdict, finds, hint, wordCount },
}: {
  played: Played;
  hunt: Hunt;
}) {
  if (verdict === "finds") {
    return (
      <>
        <Icon name="check" />
        You found “<bdi>{finds.at(-1)?.entry}</bdi>”.
      </>
    );
  }
  if (verdict)
    return verdict === "repeats" ? "You have that one already." : "That is not one of the words.";
  if (hint) {
    const { x, y } = pointOf(hint.tiles.at(-1) ?? 0, game);
    return (
      <>
        “<bdi>{hint.entry}</bdi>” begins with the marked{" "}
        {hint.tiles.length > 1 ? "letters" : "letter"}.
        <span class="unseen">
          {" "}
          {faces[hint.tiles.at(-1) ?? 0]} is in row {y + 1}, column {x + 1}.
        </span>
      </>
    );
  }
  return (
    finds.length < wordCount && <span class="soft">Drag along a word, or tap its two ends.</span>
  );
}

function Words({ played, hunt: { finds, wordCount, hint } }: { played: Played; hunt: Hunt }) {
  const orderOf = new Map(finds.map(({ entry }, order) => [entry, order]));
  const { game } = played;
  const isListed = listsWords(played);
  return (
    <>
      {wordCount === 0 && <p>None of the words is in this grid.</p>}
      {!isListed && <p>There are {counted(wordCount, "word")}, in straight lines.</p>}
      <ul>
        {(isListed ? entriesOf(game) : [...orderOf.keys()]).map((entry) => {
          const order = orderOf.get(entry);
          return (
            <li key={entry} dir="auto" class={entry === hint?.entry ? "hinted" : undefined}>
              {order === undefined ? (
                entry
              ) : (
                <s class={hueOfFind(order)}>
                  <span>{entry}</span>
                  <span class="unseen">, found</span>
                </s>
              )}
            </li>
          );
        })}
      </ul>
    </>
  );
}
