// What the page offers where there is no answer to show.
import type { Play } from "../../../api/deck-types.ts";
import { Button, Panel } from "../../shared/controls.tsx";
import { listed, sentence } from "../../shared/format.ts";
import { linkAddress } from "../../shared/link.ts";
import type { DeckModel } from "../deck-model.ts";
import { writeLink } from "../link.ts";
import { ALLOWANCES } from "../player/move-names.ts";
import type { Task } from "./reading.ts";

export function NoGoal({ model, play }: { model: DeckModel; play: Play }) {
  const sort = () => model.setGoal({ target: play.names.join(" ") });
  return (
    <Panel title="Answer" class="search">
      <p role="status">Set a goal to get the shortest routine, or try moves of your own.</p>
      <div class="row share">
        <GoalButtons model={model} verb="Set a" />
        {play.start.some((card, place) => card !== place) && (
          <Button onClick={sort}>Put them in order</Button>
        )}
      </div>
    </Panel>
  );
}

export function GoalButtons({ model: { item }, verb }: { model: DeckModel; verb: string }) {
  return (
    <>
      <Button icon="edit" onClick={() => item.move({ drawer: "goal" })}>
        {verb} goal
      </Button>
      <Button icon="target" onClick={() => item.move({ isPicking: true, drawer: "none" })}>
        Place a few cards
      </Button>
    </>
  );
}

export function MoreMovesOffer({
  model,
  task: { obstacle, puzzle },
}: {
  model: DeckModel;
  task: Task;
}) {
  if (!obstacle?.using) return null;
  const { using } = obstacle;
  const added = Object.entries(ALLOWANCES)
    .filter(([letter]) => using.includes(letter) && !puzzle.using?.includes(letter))
    .map(([, { name }]) => name.toLowerCase());
  return (
    <Button look="primary" onClick={() => model.setGoal({ using })}>
      Allow {listed(added)}
    </Button>
  );
}

/** It opens as an item of its own, since it has its own starting order. */
export function RecipeLink({ play: { recipe, routineGoal } }: { play: Play }) {
  if (!recipe) return null;
  const goal = routineGoal ?? {};
  const href = linkAddress(writeLink({ decks: recipe.start, goal, ownMoves: recipe.moves }));
  return <a href={href}>Open {recipe.credit}’s recipe</a>;
}

export function RecipeOffer({ play }: { play: Play }) {
  if (!play.recipe || play.isSolved) return null;
  return (
    <p>
      {sentence(play.recipe.description)} <RecipeLink play={play} />
    </p>
  );
}
