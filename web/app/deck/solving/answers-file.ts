import { download } from "../../shared/download.ts";
import type { DeckModel } from "../deck-model.ts";
import { isUnfinished } from "./standing.ts";

const entriesOf = (model: DeckModel) => model.reader.reading.value?.entries ?? [];

export const countUnfinished = (model: DeckModel) =>
  entriesOf(model).filter(({ task }) => task && isUnfinished(task, model.findings.of(task.key)))
    .length;

/** A line for each deck, empty where there is no answer, as the command line prints. */
export const answersText = (model: DeckModel) =>
  entriesOf(model)
    .map(({ task }) => `${(task && model.findings.of(task.key).answer) ?? ""}\n`)
    .join("");

/** The name says whether the file is unfinished, since the contest's form has no room for a note. */
export function downloadAnswers(model: DeckModel): void {
  const name = countUnfinished(model) > 0 ? "answers-unfinished.txt" : "answers.txt";
  download(name, "text/plain", [answersText(model)]);
}
