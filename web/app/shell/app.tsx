import { useEffect, useRef } from "preact/hooks";
import { DeliveryNotes } from "../intake/delivery-notes.tsx";
import { DropVeil, usePasteAnywhere } from "../intake/ways-in.tsx";
import type { Model } from "../kinds/kind.ts";
import { kindNamed } from "../kinds/table.ts";
import { isTyping, useListener } from "../shared/hooks.ts";
import { Alerts } from "./alerts.tsx";
import { Home } from "./home.tsx";
import { Masthead } from "./masthead.tsx";
import type { Parlour } from "./parlour.ts";
import { useKeptScroll } from "./scrolling.ts";

export function App({ parlour }: { parlour: Parlour }) {
  const model = parlour.desk.shown.value;
  const main = useRef<HTMLElement>(null);
  const isFirstScreen = useRef(true);
  useKeptScroll(model);
  usePasteAnywhere(parlour.intake);
  // Coming back to a field is a new action, which Undo takes apart from the last.
  useListener(document, "focusin", (event) => isTyping(event) && model?.item.endRun());

  useEffect(() => {
    // The keyboard starts again from the new screen.
    const focusIsInside = main.current?.contains(document.activeElement);
    if (!isFirstScreen.current && !focusIsInside) main.current?.focus({ preventScroll: true });
    isFirstScreen.current = false;
  }, [model]);

  return (
    <>
      <Masthead parlour={parlour} />
      <main ref={main} tabIndex={-1}>
        <Alerts parlour={parlour} />
        {model ? (
          <ItemScreen key={model.item.id} parlour={parlour} model={model} />
        ) : (
          <Home collection={parlour.collection} />
        )}
      </main>
      <footer>
        Your files never leave this device. Your work is kept on it until you delete it.
      </footer>
      <DropVeil />
    </>
  );
}

function ItemScreen({ parlour, model }: { parlour: Parlour; model: Model }) {
  const kind = kindNamed(model.item.kind.value);
  return (
    <>
      <Heading model={model} noun={kind.noun} />
      <DeliveryNotes parlour={parlour} />
      {kind.screen(model)}
    </>
  );
}

function Heading({ model: { item }, noun }: { model: Model; noun: string }) {
  const { title, name } = item.state.value;
  useEffect(() => {
    document.title = `${title || name || noun} · Parlour`;
    return () => {
      document.title = "Parlour";
    };
  }, [title, name, noun]);
  return (
    <h1 class="view-title">
      {noun} <bdi>{title || name}</bdi>
    </h1>
  );
}
