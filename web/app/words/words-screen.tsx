import type { ComponentChildren } from "preact";
import { Button, Notice, Stale, Warnings } from "../shared/controls.tsx";
import { useSettled } from "../shared/hooks.ts";
import { Reading } from "./inputs/reading.tsx";
import { Editors } from "./inputs/words-inputs.tsx";
import type { Result } from "./job.ts";
import type { WordsModel } from "./words-model.ts";

/** A search shorter than this makes the page neither jump nor flash. */
const BRIEF_SEARCH_MS = 300;

interface Props {
  model: WordsModel;
  /** The row of inputs. */
  controls: ComponentChildren;
  /** The rules that are seldom changed for this kind, which go with the reading. */
  rareRules?: ComponentChildren;
  /** On a phone, the result stands above the inputs until one of them is opened. */
  leadsWithResult?: boolean;
  /** The kind's own drawers, and what it offers while there is no grid. */
  children?: ComponentChildren;
  result(result: Result): ComponentChildren;
}

/** The frame of the screens on which grids are searched. */
export function WordsScreen({ model, controls, rareRules, children, ...props }: Props) {
  const isSettled = model.item.place.value.drawer === "none" && model.summary.value;
  return (
    <>
      <div class={`setup ${props.leadsWithResult && isSettled ? "trailing" : ""}`}>
        <div class="row inputs">{controls}</div>
        <Editors model={model} />
        {children}
        <Reading model={model}>{rareRules}</Reading>
      </div>
      <Outcome model={model}>{props.result}</Outcome>
    </>
  );
}

interface OutcomeProps {
  model: WordsModel;
  children(result: Result): ComponentChildren;
}

/** How the search stands, and its last result. */
export function Outcome({ model, children }: OutcomeProps) {
  const result = model.search.result.value;
  const isStale = result !== undefined && model.isStale.value;
  const isLongStale = useSettled(isStale, BRIEF_SEARCH_MS) && isStale;
  return (
    <>
      <SearchStatus model={model} />
      {result && (
        <Stale when={isLongStale}>
          <Warnings warnings={result.summary.warnings} />
          {children(result)}
        </Stale>
      )}
    </>
  );
}

export function SearchStatus({ model: { search, inputs } }: { model: WordsModel }) {
  const status = search.status.value;
  if (status.is === "stopped") {
    return (
      <Notice tone="question" action={<Button onClick={() => search.start()}>Search again</Button>}>
        <p>The search of {inputs.value.games?.name} was stopped.</p>
      </Notice>
    );
  }
  if (status.is !== "searching") return null;
  const stop = (
    <Button icon="stop" onClick={() => search.stop()}>
      Stop
    </Button>
  );
  return (
    <div class="searching">
      <Notice tone="note" action={stop}>
        <p class="row">
          Searching… <progress aria-label="Search" value={status.fraction} />
        </p>
      </Notice>
    </div>
  );
}
