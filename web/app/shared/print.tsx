// A browser prints the page as it is when `beforeprint` returns, so sheets are drawn there and then.
import { type ComponentChildren, render } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

type Draw = () => ComponentChildren;

const holder = Object.assign(document.createElement("div"), { className: "sheet" });
const usual: { verdict?: Draw; puzzle?: Draw } = {};
let asked: Draw | undefined;

addEventListener("beforeprint", () => {
  const draws = asked ? [asked] : [usual.verdict, usual.puzzle];
  if (!draws.some(Boolean)) return;
  render(
    draws.map((draw) => draw?.()),
    holder,
  );
  document.body.append(holder);
});

addEventListener("afterprint", () => {
  asked = undefined;
  render(null, holder);
  holder.remove();
});

/** A part of what is printed in place of the screen, for as long as the caller is on it. */
export function usePrintSheet(part: keyof typeof usual, draw: Draw): void {
  const latest = useRef(draw);
  latest.current = draw;
  useLayoutEffect(() => {
    const own = () => latest.current();
    usual[part] = own;
    return () => {
      if (usual[part] === own) delete usual[part];
    };
  }, []);
}

/** Prints one sheet alone. */
export function printSheet(draw: Draw): void {
  asked = draw;
  print();
}
