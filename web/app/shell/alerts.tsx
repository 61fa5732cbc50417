import { Button, Notice } from "../shared/controls.tsx";
import type { Parlour } from "./parlour.ts";

/** What the page as a whole has to say, above whichever screen is showing. */
export function Alerts({ parlour }: { parlour: Parlour }) {
  const { runtime, collection, complaints } = parlour;
  const [fault] = runtime.faults.value;
  const trouble = collection.turns.trouble.value;
  const item = parlour.desk.shown.value?.item;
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
      {trouble && (
        <Notice tone="note">
          <p>
            <strong>Your work is not being kept on this device,</strong> so a reload will lose it.{" "}
            {trouble}
          </p>
        </Notice>
      )}
      {!trouble && item && !collection.savesHistoryOf(item) && (
        <Notice tone="note">
          <p>
            The browser has room for this work but not for its history, so Undo will not outlast a
            reload. Deleting other work would help.
          </p>
        </Notice>
      )}
      {parlour.hasNewRelease.value && (
        <Notice tone="note" action={<Button onClick={() => location.reload()}>Reload</Button>}>
          <p>A new version of Parlour is ready.</p>
        </Notice>
      )}
    </>
  );
}
