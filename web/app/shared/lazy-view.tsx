import type { FunctionComponent } from "preact";
import type { Shell } from "../kinds/kind.ts";
import { useAnswer } from "./hooks.ts";

/** A component that is no part of the first load. It draws nothing until it has come. */
export function lazyView<Props extends { model: { shell: Shell } }>(
  load: () => Promise<FunctionComponent<Props>>,
): FunctionComponent<Props> {
  return (props) => {
    const part = useAnswer(
      async () => ({ View: await load() }),
      [],
      props.model.shell.runtime.report,
    );
    return part && <part.View {...props} />;
  };
}
