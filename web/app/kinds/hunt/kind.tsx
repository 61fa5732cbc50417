import { WORDS_FAMILY } from "../../words/family.ts";
import { PartScreen } from "../../words/play/part-screen.tsx";
import type { WordsModel } from "../../words/words-model.ts";
import type { Kind } from "../kind.ts";

const load = async () => (await import("./hunt.part.tsx")).HuntScreen;

/** A word search that is being played, with its answers hidden. */
export const HUNT: Kind<WordsModel> = {
  noun: "Word hunt",
  family: WORDS_FAMILY,
  screen: (model) => <PartScreen key="hunt" model={model} load={load} />,
};
