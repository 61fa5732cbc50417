import type { FunctionComponent } from "preact";
import { useAnswer } from "../../shared/hooks.ts";
import type { WordsModel } from "../words-model.ts";

interface Props {
  model: WordsModel;
  load(): Promise<FunctionComponent<{ model: WordsModel }>>;
}

/** A screen that is no part of the first load. */
export function PartScreen({ model, load }: Props) {
  const part = useAnswer(
    async () => ({ Screen: await load() }),
    [load],
    model.shell.runtime.report,
  );
  return part && <part.Screen model={model} />;
}
