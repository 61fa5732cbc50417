import { Button, CopyButton, Panel, Select } from "../../shared/controls.tsx";
import { CopyLink } from "../../shared/copy-link.tsx";
import { counted, duration, sentence } from "../../shared/format.ts";
import { Icon } from "../../shared/icons.tsx";
import type { DeckModel } from "../deck-model.ts";
import { writeLink } from "../link.ts";
import type { Course } from "../player/course.ts";
import { downloadAnswers } from "./answers-file.ts";
import { MEMORIES } from "./limits.ts";
import type { Task } from "./reading.ts";
import { Clock, Convergence } from "./search-progress.tsx";
import { describeStanding, problemOf } from "./standing.ts";
import { GoalButtons, MoreMovesOffer, NoGoal, RecipeLink, RecipeOffer } from "./ways-on.tsx";

interface Props {
  model: DeckModel;
  task: Task;
  course: Course;
}

/** What is known of one deck's answer, and the controls of its search. */
export function AnswerPanel(props: Props) {
  const { model, task, course } = props;
  const finding = model.findings.of(task.key);
  const { moves, answer, optimal, seconds } = finding;
  const running = model.searcher.search.value;
  const search = running?.task.key === task.key ? running : undefined;
  if (task.goalCards === 0) return <NoGoal model={model} play={course.play} />;
  if (problemOf(task, finding)) return <Impossible {...props} />;

  // It sits in the heading's row, where nothing that the search finds can push it about.
  const action = !optimal && (
    <Button
      look="primary"
      icon={search ? "stop" : "play"}
      onClick={() => (search ? model.stop() : model.searchLonger(task))}
    >
      {search ? "Stop" : finding.isSettled ? "Search longer" : "Search"}
    </Button>
  );
  return (
    <Panel title="Answer" class="search" action={action}>
      <Standing model={model} task={task} isSearching={Boolean(search)} />
      {answer !== null && <code class="answer">{answer}</code>}
      {moves && <Faros {...props} />}
      {!optimal && <RecipeOffer play={course.play} />}
      {!optimal && seconds > 0 && finding.history.length > 0 && <Convergence finding={finding} />}
      {search && <Clock search={search} />}
      {!search && (seconds > 0 || !optimal) && (
        <div class="row spread">
          <p class="soft">{seconds > 0 && `Searched for ${duration(seconds)}.`}</p>
          {!optimal && (
            <Select
              label="Memory"
              value={model.limits().memoryMiB}
              options={MEMORIES}
              onChange={(memoryMiB) => model.item.choose({ memoryMiB })}
            />
          )}
        </div>
      )}
      <Sharing {...props} />
    </Panel>
  );
}

function Standing({
  model,
  task,
  isSearching,
}: {
  model: DeckModel;
  task: Task;
  isSearching: boolean;
}) {
  const finding = model.findings.of(task.key);
  const { count, optimal, lowerBound } = finding;
  const standing = describeStanding(task, finding);
  return (
    <div role="status" aria-busy={isSearching}>
      {count === null ? (
        <>
          <p class="headline">{isSearching ? "Searching…" : standing}</p>
          <p class="verdict">
            {lowerBound > 0 && `Any answer takes at least ${counted(lowerBound, "move")}`}
          </p>
        </>
      ) : (
        <>
          <p class="headline">{counted(count, "move")}</p>
          <p class={`verdict ${optimal ? "proven" : ""}`}>
            {optimal && <Icon name="check" />}
            {count === 0 && task.nearest === undefined ? "The deck starts at its goal" : standing}
          </p>
          {task.nearest !== undefined && (
            <p>
              {task.nearest} of {task.goalCards} cards end in place, and no moves can place more.
              Those left out are marked with a cross.
            </p>
          )}
        </>
      )}
    </div>
  );
}

function Faros({ model, task, course }: Props) {
  const isOfAnswer =
    course.task.key === task.key && course.play.moves === model.findings.of(task.key).moves;
  const faros = isOfAnswer && course.play.faros;
  return faros ? (
    <details class="faros soft">
      <summary>
        In faros: <code>{faros}</code>
      </summary>
      <p>A shuffle, S, is an in-faro, I. A cut and then a shuffle, CS, is an out-faro, O.</p>
    </details>
  ) : null;
}

/** While the table follows the user's moves, those are what is shared. */
function Sharing({ model, task, course }: Props) {
  if (course.isOwn) return null;
  const { answer } = model.findings.of(task.key);
  const { entries = [] } = model.reader.reading.value ?? {};
  const isWholeFile = entries.length === 1 && entries[0]?.task?.key === task.key;
  // A link's answer must reach the goal, so the way to a nearest order goes as moves to play.
  const way = task.nearest === undefined ? "answer" : "ownMoves";
  const fields = () =>
    writeLink({
      decks: task.puzzle.deck,
      goal: model.goal.value,
      first: task.first,
      [way]: answer ?? undefined,
    });
  return (
    <div class="row share">
      {answer !== null && (
        <CopyButton icon="copy" text={() => answer}>
          Copy answer
        </CopyButton>
      )}
      <CopyLink fields={fields} />
      {answer !== null && isWholeFile && (
        <Button
          icon="download"
          label="Download the answer"
          onClick={() => downloadAnswers(model)}
        />
      )}
    </div>
  );
}

function Impossible(props: Props) {
  const { model, task, course } = props;
  const finding = model.findings.of(task.key);
  return (
    <Panel title="Answer" class="search">
      <div role="status">
        <p class="headline wrong">{describeStanding(task, finding)}</p>
        <p>{sentence(problemOf(task, finding)?.cause ?? "")}</p>
      </div>
      {Boolean(task.obstacle?.places.length) && !course.isOwn && (
        <p class="soft">The cards at fault are marked with a cross.</p>
      )}
      <div class="row share">
        <MoreMovesOffer model={model} task={task} />
        <RecipeLink play={course.play} />
        {typeof task.obstacle?.nearest === "number" && (
          <Button look="primary" onClick={() => model.seekNearest()}>
            Find the nearest order
          </Button>
        )}
        <GoalButtons model={model} verb="Change the" />
      </div>
      <Sharing {...props} />
    </Panel>
  );
}
