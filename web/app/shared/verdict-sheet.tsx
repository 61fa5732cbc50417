import { Button, StaleMark } from "./controls.tsx";
import { printSheet, usePrintSheet } from "./print.tsx";

/** A verdict on a contest entry, in words. */
export interface VerdictText {
  entry: string;
  isRight: boolean;
  isStale: boolean;
  summary: string;
  /** Called only for paper, as they may be many. */
  faults(): string[];
}

export const headlineOf = (isRight: boolean) => `The entry is ${isRight ? "right" : "wrong"}`;

/** Prints the verdict alone. Ctrl+P gives it too, ahead of the puzzle on show. */
export function PrintVerdict({ entry, isRight, isStale, summary, faults }: VerdictText) {
  const draw = () => (
    <div class="verdict-sheet">
      <h1>
        {entry}: {headlineOf(isRight).toLowerCase()}
      </h1>
      {isStale && <StaleMark />}
      <p>{summary}</p>
      {faults().map((fault, index) => (
        <p key={index}>{fault}</p>
      ))}
    </div>
  );
  usePrintSheet("verdict", draw);
  return <Button icon="print" label="Print the verdict" onClick={() => printSheet(draw)} />;
}
