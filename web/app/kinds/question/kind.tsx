import type { Item } from "../../items/item.ts";
import { lazyView } from "../../shared/lazy-view.tsx";
import type { Kind } from "../kind.ts";
import { type QuestionContents, QuestionModel } from "./question-model.ts";

const Question = lazyView(async () => (await import("./question.part.tsx")).Question);

/** Files whose kind or encoding only the user can tell. */
export const QUESTION: Kind<QuestionModel> = {
  noun: "A question",
  family: { open: (item: Item<QuestionContents>, shell) => new QuestionModel(item, shell) },
  screen: (model) => <Question model={model} />,
};
