import { Fragment } from "preact";
import { puzzleFor } from "../intake/intake.ts";
import { Button, Notice } from "../shared/controls.tsx";
import { RefusalNotice } from "../shared/editor/source-chip.tsx";
import { KIND_NAMES, otherKinds } from "../shared/kinds.ts";
import type { Parlour } from "./parlour.ts";

/** Past this, what each file was taken for would crowd out the puzzle. */
const MAX_TAKEN = 4;

/** What the page as a whole has to say, above whichever screen is showing. */
export function Alerts({ parlour }: { parlour: Parlour }) {
  const { runtime, workspace, address, complaints } = parlour;
  const [fault] = runtime.faults.value;
  const passedLink = address.passedLink.value;
  const dismiss = () => {
    complaints.value = [];
  };
  return (
    <>
      {fault && (
        <Notice tone="error" action={<Button onClick={() => runtime.retry()}>Try again</Button>}>
          <p>
            <strong>Parlour could not finish that.</strong> {fault.message}
          </p>
        </Notice>
      )}
      {complaints.value.length > 0 && (
        <Notice
          key={complaints.value}
          tone="error"
          action={<Button onClick={dismiss}>Dismiss</Button>}
        >
          {complaints.value.map((complaint) => (
            <p key={complaint}>{complaint}</p>
          ))}
        </Notice>
      )}
      {workspace.trouble.value && (
        <Notice tone="note">
          <p>
            <strong>Your work is not being kept on this device,</strong> so a reload will lose it.{" "}
            {workspace.trouble.value}
          </p>
        </Notice>
      )}
      {workspace.isDamaged.value && (
        <Notice tone="note">
          <p>Some of your saved work is no longer on this device, so it could not be opened.</p>
        </Notice>
      )}
      {workspace.isCleared.value && (
        <Notice
          tone="question"
          action={<Button onClick={() => parlour.unclear()}>Bring it back</Button>}
        >
          <p>Your work has been cleared from this device.</p>
        </Notice>
      )}
      {passedLink && (
        <Notice
          tone="note"
          action={<Button onClick={() => address.openLink(passedLink)}>Open the link again</Button>}
        >
          <p>You opened a link here. This is your work since then.</p>
        </Notice>
      )}
      {parlour.hasNewRelease.value && (
        <Notice tone="note" action={<Button onClick={() => location.reload()}>Reload</Button>}>
          <p>A new version of Parlour is ready.</p>
        </Notice>
      )}
      <RefusedElsewhere parlour={parlour} />
      <Question parlour={parlour} />
    </>
  );
}

/** One drop may hold files for both puzzles, of which only one is on show. */
function RefusedElsewhere({ parlour }: { parlour: Parlour }) {
  const names = parlour.intake.taken.value.map(({ kind }) => puzzleFor(kind));
  const other = names.find((name) => name !== parlour.address.screen.value);
  const problems = other ? parlour.puzzles[other].problems.value : [];
  if (!other || problems.length === 0) return null;
  return <RefusalNotice problems={problems} onEdit={() => parlour.show(other)} />;
}

function Question({ parlour: { intake } }: { parlour: Parlour }) {
  const [question] = intake.part.work.value.unclear;
  if (!question) return null;
  const answers = (
    <div class="row">
      {question.kinds.map((kind) => (
        <Button key={kind} onClick={() => intake.answer(question, kind)}>
          It is {KIND_NAMES[kind]}
        </Button>
      ))}
      <Button look="quiet" onClick={() => intake.answer(question)}>
        Leave it out
      </Button>
    </div>
  );
  return (
    <Notice key={question} tone="question" action={answers}>
      <p>
        <strong>{question.file.name}</strong> could be{" "}
        {question.kinds.map((kind) => KIND_NAMES[kind]).join(" or ")}. Which is it?
      </p>
    </Notice>
  );
}

/** Says what the latest files were taken for, and offers the other kinds. */
export function Taken({ parlour: { intake, puzzle } }: { parlour: Parlour }) {
  const arrivals = intake.taken.value.slice(0, MAX_TAKEN);
  if (arrivals.length === 0 || !puzzle.value) return null;
  return (
    <ul class="taken soft" aria-label="What each file was taken for">
      {arrivals.map((arrival, index) => (
        <li key={index}>
          Took {arrival.file.name} for {KIND_NAMES[arrival.kind]}, not
          {otherKinds(arrival.kind).map((kind, place) => (
            <Fragment key={kind}>
              {place > 0 ? " or " : " "}
              <Button
                look="quiet"
                label={`It is ${KIND_NAMES[kind]}`}
                onClick={() => intake.retake(arrival, kind)}
              >
                {KIND_NAMES[kind]}
              </Button>
            </Fragment>
          ))}
        </li>
      ))}
    </ul>
  );
}
