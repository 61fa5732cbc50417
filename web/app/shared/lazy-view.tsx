import type { FunctionComponent } from "preact";
import type { Shell } from "../kinds/kind.ts";
import { useAnswer } from "./hooks.ts";

/** A component that is no part of the first load. It draws nothing until it has come. */
export function lazyView<Props extends { model: { shell: Shell } }>(
  load: () => Promise<FunctionComponent<Props>>,
): FunctionComponent<Props> {
  let View: FunctionComponent<Props> | undefined;
  async function ask() {
    View = await load();
    return { View };
  }
  return (props) => {
    useAnswer(ask, [], props.model.shell.runtime.report);
    return View && <View {...props} />;
  };
}
