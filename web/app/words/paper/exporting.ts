import { type ComponentChildren, render } from "preact";
import { useEffect, useState } from "preact/hooks";
import { download } from "../../shared/download.ts";

export function downloadSvg(name: string, picture: ComponentChildren): void {
  const holder = document.createElement("div");
  render(picture, holder);
  const svg = new XMLSerializer().serializeToString(holder.children[0] as Element);
  render(null, holder);
  download(name, "image/svg+xml", [svg]);
}

/** A button that is pressed while the grid is still catching up waits for it. */
export function useWhenCurrent<Name extends string>(
  isAwaited: boolean,
  actions: Record<Name, () => void>,
) {
  const [wanted, setWanted] = useState<Name>();
  useEffect(() => {
    if (!wanted || isAwaited) return;
    setWanted(undefined);
    actions[wanted]();
  }, [wanted, isAwaited]);
  return (name: Name) => () => (isAwaited ? setWanted(name) : actions[name]());
}
