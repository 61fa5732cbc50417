import { useEffect, useRef, useState } from "preact/hooks";
import type { RoundScore } from "../../../api/play-types.ts";
import { Button, Panel, Select } from "../../shared/controls.tsx";
import { counted, number } from "../../shared/format.ts";
import { isTyping, useListener } from "../../shared/hooks.ts";
import { Icon } from "../../shared/icons.tsx";
import { VERBATIM } from "../../shared/source.ts";
import type { ShownHit } from "../../words/game/shown-game.ts";
import { LetterGrid, Trail } from "../../words/play/letter-grid.tsx";
import type { Played } from "../../words/play/played-game.tsx";
import { Clock, ClockButtons, TimeChoice } from "./clock.tsx";
import { NEW_PLAYER, TableLists } from "./table-lists.tsx";
import { type Entry, useEntry } from "./use-entry.ts";
import { type Round, useRound, useScore } from "./use-round.ts";
import { describeClaim } from "./verdicts.ts";
import { Claims, MissedWords } from "./word-chips.tsx";

const COMPANY = [
  [false, "On my own"],
  [true, "At a table"],
] as const;

const ignore = () => undefined;

export function RoundView({ played }: { played: Played }) {
  const { game } = played;
  const round = useRound(played);
  const { phase, progress } = round;
  const { players } = progress;
  const score = useScore(played, progress);
  const entry = useEntry(played, round);
  const felt = useRef<HTMLElement>(null);
  const [lit, setLit] = useState<ShownHit>();
  const [showsMissed, setShowsMissed] = useState(false);
  const takesWords = !players && (phase === "ready" || phase === "running");
  const own = players ? undefined : score?.players[0];

  useEffect(() => {
    setLit(undefined);
    setShowsMissed(false);
  }, [game, phase, Boolean(players)]);

  const lighting = {
    lit,
    light(hit: ShownHit | undefined) {
      setLit(hit);
      if (hit) felt.current?.querySelector(".letter-grid")?.scrollIntoView({ block: "nearest" });
    },
  };
  const seat = (isTable: boolean) =>
    round.change("Change the players", { players: isTable ? [NEW_PLAYER, NEW_PLAYER] : undefined });

  return (
    <div class="play round">
      <section ref={felt} class="felt" aria-label="The board">
        <div class="row spread">
          <p class="caption">
            <Clock round={round} />
            {own && <span class="tally">{counted(own.points, "point")}</span>}
          </p>
          <ClockButtons round={round} onRun={() => round.run()} />
        </div>
        <Board played={played} round={round} entry={takesWords ? entry : undefined} lit={lit} />
        <p class="say" role="status">
          <Remark played={played} round={round} entry={entry} />
        </p>
        {takesWords && <WordField played={played} entry={entry} />}
      </section>
      <div class="round-side">
        <div class="row">
          <Select label="Playing" value={Boolean(players)} options={COMPANY} onChange={seat} />
          <TimeChoice round={round} />
        </div>
        {players ? (
          <TableLists {...{ played, round, players, score }} {...lighting} />
        ) : (
          <Panel title="Your words">
            <Summary played={played} round={round} score={score} />
            <Claims
              label="Your words"
              claims={own?.claims.toReversed() ?? []}
              played={played}
              {...lighting}
            />
          </Panel>
        )}
        {players && (
          <Button expanded={showsMissed} onClick={() => setShowsMissed(!showsMissed)}>
            {showsMissed ? "Hide" : "Show"} the missed words
          </Button>
        )}
        {score && (players ? showsMissed : phase === "over") && (
          <MissedWords played={played} score={score} {...lighting} />
        )}
      </div>
    </div>
  );
}

interface BoardProps {
  played: Played;
  round: Round;
  /** Absent while the board takes no words. */
  entry: Entry | undefined;
  lit: ShownHit | undefined;
}

function Board({ played: { game, faces }, round, entry, lit }: BoardProps) {
  const path = entry?.path ?? [];
  const shown = path.length > 0 ? [] : (lit?.tiles ?? []);
  return (
    <LetterGrid
      size={game}
      faces={round.phase === "paused" ? faces.map((face) => face && "?") : faces}
      look={`dice ${entry ? "" : "idle"}`}
      instructions="Arrow keys move. Enter takes a letter, and a second Enter ends the word. Or just type it."
      chosen={path}
      stressed={{ lit: shown, first: shown.slice(0, 1) }}
      onTap={entry?.tap ?? ignore}
      onDrag={entry?.drag ?? ignore}
      onDrop={entry?.drop ?? ignore}
      onCancel={entry?.clear ?? ignore}
    >
      <Trail tiles={path.length > 0 ? path : shown} size={game} look="path" />
    </LetterGrid>
  );
}

function Remark({
  played,
  round: { phase, progress },
  entry: { claim },
}: {
  played: Played;
  round: Round;
  entry: Entry;
}) {
  const { minLength } = played.result.summary.rules;
  if (phase === "paused") return "Paused.";
  if (phase === "over") return progress.isFinished ? "The round is over." : "Time is up!";
  if (!claim || progress.players) {
    const how = progress.players ? "Find" : "Trace or type";
    return (
      <span class="soft">
        {how} words of {minLength} letters or more.
      </span>
    );
  }
  const isGood = claim.verdict === "good";
  return (
    <span class={isGood ? "scored" : "unscored"}>
      <Icon name={isGood ? "check" : "close"} />
      {describeClaim(claim, minLength)}
    </span>
  );
}

function WordField({ played: { faces }, entry }: { played: Played; entry: Entry }) {
  const field = useRef<HTMLInputElement>(null);
  // A letter is meant for this field, wherever the focus is.
  useListener(document, "keydown", (event: KeyboardEvent) => {
    const isPlain = !event.ctrlKey && !event.metaKey && !event.altKey;
    const isTaken = isTyping(event) || event.target instanceof HTMLSelectElement;
    if (isPlain && !isTaken && /^\p{L}$/u.test(event.key)) field.current?.focus();
  });

  function submit(event: Event) {
    event.preventDefault();
    entry.submit();
  }

  return (
    <form class="word-field" onSubmit={submit}>
      <input
        ref={field}
        aria-label="Your word"
        placeholder="Your word"
        enterKeyHint="enter"
        {...VERBATIM}
        value={entry.typed || entry.path.map((tile) => faces[tile]).join("")}
        onInput={({ currentTarget }) => entry.type(currentTarget.value)}
        onKeyDown={({ key }) => key === "Escape" && entry.clear()}
      />
      <Button icon="close" label="Clear the word" onClick={entry.clear} />
      <Button>Enter</Button>
    </form>
  );
}

function Summary({
  played: { game },
  round,
  score,
}: {
  played: Played;
  round: Round;
  score: RoundScore | undefined;
}) {
  const { points = 0, claims = [] } = score?.players[0] ?? {};
  const count = claims.filter(({ verdict }) => verdict === "good").length;
  const share = `${number(count)} of the board's ${counted(game.hitCount, "word")}`;
  if (round.phase !== "over") return <p class="soft">{share}</p>;
  return (
    <div>
      <p class="headline">{counted(points, "point")}</p>
      <p>
        {share}, which are worth {counted(game.points, "point")}.
      </p>
    </div>
  );
}
