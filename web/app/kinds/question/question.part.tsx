import { type Candidate, isClear } from "../../intake/candidates.ts";
import { Button } from "../../shared/controls.tsx";
import { EncodingPreviews } from "../../shared/editor/encodings.tsx";
import { FILE_KIND_NAMES, FILE_KINDS } from "../../shared/file-kinds.tsx";
import { useAnswer } from "../../shared/hooks.ts";
import { vouchedFor } from "../../shared/source.ts";
import type { QuestionModel } from "./question-model.ts";

const PREVIEW_CHARACTERS = 2000;

interface Props {
  model: QuestionModel;
  asked: Candidate;
}

export function Question({ model }: { model: QuestionModel }) {
  const asked = model.item.work.value.candidates.find((candidate) => !isClear(candidate));
  if (!asked) return null;
  return (
    <section key={asked} class="panel question" aria-label="The question">
      {asked.kinds.length > 0 ? (
        <WhichKind model={model} asked={asked} />
      ) : (
        <WhichEncoding model={model} asked={asked} />
      )}
      <p class="soft">
        <Button look="quiet" onClick={() => model.settle(asked)}>
          Leave it out
        </Button>
      </p>
    </section>
  );
}

function WhichKind({ model, asked }: Props) {
  const { file, kinds } = asked;
  const { runtime } = model.shell;
  const decoded = useAnswer(
    () => runtime.use("inputTools", (tools) => tools.call("decode", file)),
    [file],
    runtime.report,
  );
  const answers = (offered: Candidate["kinds"], look: "primary" | "quiet") =>
    offered.map((kind) => (
      <Button
        key={kind}
        look={look}
        onClick={() => model.settle(asked, { file: vouchedFor(file, kind), kinds: [kind] })}
      >
        {look === "primary" && "It is "}
        {FILE_KIND_NAMES[kind]}
      </Button>
    ));
  return (
    <>
      <p role="status">
        <strong>{file.name}</strong> could be{" "}
        {kinds.map((kind) => FILE_KIND_NAMES[kind]).join(" or ")}. Which is it?
      </p>
      <div class="row">{answers(kinds, "primary")}</div>
      <pre class="preview">{decoded?.slice(0, PREVIEW_CHARACTERS)}</pre>
      <p class="row soft">
        Or it is
        {answers(
          FILE_KINDS.filter((kind) => !kinds.includes(kind)),
          "quiet",
        )}
      </p>
    </>
  );
}

function WhichEncoding({ model, asked }: Props) {
  return (
    <>
      <p role="status">
        <strong>{asked.file.name}</strong> was not saved as UTF-8, and does not say which encoding
        it has. Choose the one in which it reads rightly.
      </p>
      <EncodingPreviews
        runtime={model.shell.runtime}
        file={asked.file}
        onChoose={(encoding) => model.decode(asked, encoding)}
      />
    </>
  );
}
