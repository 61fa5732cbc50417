import {
  arrivalsOf,
  type Candidate,
  identify,
  isClear,
  narrowed,
} from "../../intake/candidates.ts";
import type { Contents, Item, Start } from "../../items/item.ts";
import { listed } from "../../shared/format.ts";
import type { Model, Shell } from "../kind.ts";

export interface QuestionContents extends Contents {
  work: {
    /** All that came together, so that they can still go to one item. */
    candidates: Candidate[];
    /** The id of the item that was on show. */
    beside: string | undefined;
  };
}

export const questionAbout = (
  candidates: Candidate[],
  beside?: string,
): Start<QuestionContents> => ({
  kind: "question",
  name: listed(candidates.map(({ file }) => file.name)),
  work: { candidates, beside },
  place: {},
});

/** Holds files until the user has said what each is, and then gives way to their items. */
export class QuestionModel implements Model {
  readonly item: Item<QuestionContents>;
  readonly shell: Shell;

  constructor(item: Item<QuestionContents>, shell: Shell) {
    this.item = item;
    this.shell = shell;
  }

  close(): void {}

  /** With no `answer`, the file is left out. */
  settle(asked: Candidate, answer?: Candidate): void {
    const { candidates: former, beside } = this.item.work.value;
    const candidates = narrowed(former.flatMap((one) => (one === asked ? (answer ?? []) : one)));
    if (candidates.every(isClear)) this.shell.answer(this.item, arrivalsOf(candidates), beside);
    else this.item.change(`Answer for ${asked.file.name}`, { candidates });
  }

  decode(asked: Candidate, encoding: string): void {
    const { runtime } = this.shell;
    runtime.attempt(async () => {
      const outcome = await identify(runtime, { ...asked.file, encoding });
      if (typeof outcome === "string") this.shell.complain(outcome);
      else this.settle(asked, outcome);
    });
  }
}
