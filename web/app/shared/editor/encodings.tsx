import type { InputFile } from "../../../api/input-types.ts";
import { useAnswer } from "../hooks.ts";
import type { Runtime } from "../runtime.ts";

interface Props {
  runtime: Runtime;
  file: InputFile;
  onChoose(encoding: string): void;
}

/** The file as each encoding would read it, to choose from. */
export function EncodingPreviews({ runtime, file, onChoose }: Props) {
  const previews = useAnswer(
    () => runtime.use("inputTools", (tools) => tools.call("previewEncodings", file)),
    [file.bytes],
    runtime.report,
  );
  if (previews?.length === 0) return <p>No encoding makes text of it.</p>;
  return (
    <ul class="tiles encodings" aria-label="Encodings">
      {previews?.map(({ encoding, title, preview }) => (
        <li key={encoding}>
          <button
            type="button"
            aria-current={encoding === file.encoding}
            onClick={() => onChoose(encoding)}
          >
            <span class="soft">{title}</span> <bdi>{preview}</bdi>
          </button>
        </li>
      ))}
    </ul>
  );
}
