import { useEffect, useRef, useState } from "preact/hooks";
import { DeckView } from "../deck/deck-view.tsx";
import { Button } from "../shared/controls.tsx";
import { isTyping, useListener } from "../shared/hooks.ts";
import { fragmentOf } from "../shared/link.ts";
import { WordsView } from "../words/words-view.tsx";
import type { Screen } from "./address.ts";
import { Alerts, Taken } from "./alerts.tsx";
import { Home } from "./home.tsx";
import { Masthead } from "./masthead.tsx";
import type { Parlour } from "./parlour.ts";
import { useKeptScroll } from "./scrolling.ts";

const TITLES: Record<Screen, string> = {
  home: "Parlour",
  deck: "Deck · Parlour",
  words: "Words · Parlour",
};

export function App({ parlour }: { parlour: Parlour }) {
  const { address, intake } = parlour;
  const screen = address.screen.value;
  const main = useRef<HTMLElement>(null);
  const isFirstScreen = useRef(true);
  useKeptScroll(parlour, screen);

  useEffect(() => {
    document.title = TITLES[screen];
    // The keyboard starts again from the new screen.
    const focusIsInside = main.current?.contains(document.activeElement);
    if (!isFirstScreen.current && !focusIsInside) main.current?.focus({ preventScroll: true });
    isFirstScreen.current = false;
  }, [screen]);

  useListener(document, "paste", (event: ClipboardEvent) => {
    const files = [...(event.clipboardData?.files ?? [])];
    const text = event.clipboardData?.getData("text/plain") ?? "";
    // An installed page has no address bar to paste a link into.
    const link = fragmentOf(text);
    if (link) {
      event.preventDefault();
      address.openLink(link);
    } else if (text && files.every((file) => file.type.startsWith("image/"))) {
      // A spreadsheet copies a picture of its cells beside their text, so text comes first.
      if (!isTyping(event)) intake.openPasted(text);
    } else if (files.length > 0) intake.openFiles(files);
  });

  return (
    <>
      <Masthead parlour={parlour} />
      <main ref={main} tabIndex={-1}>
        <Alerts parlour={parlour} />
        <Taken parlour={parlour} />
        {screen === "home" && <Home parlour={parlour} />}
        {screen === "deck" && <DeckView model={parlour.deck} />}
        {screen === "words" && <WordsView model={parlour.words} />}
      </main>
      <footer>
        Your files never leave this device. Your work is kept on it until you clear it.{" "}
        <Button look="quiet" onClick={() => parlour.clear()}>
          Clear
        </Button>
      </footer>
      <DropAnywhere onFiles={(files) => intake.openFiles(files)} />
    </>
  );
}

function DropAnywhere({ onFiles }: { onFiles(files: File[]): void }) {
  // A drag enters each element before it leaves the last, so this is 0 only outside the page.
  const [depth, setDepth] = useState(0);
  const withFiles = (handle: (event: DragEvent) => void) => (event: DragEvent) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    handle(event);
  };
  const deepen = (step: number) => withFiles(() => setDepth((now) => Math.max(0, now + step)));
  const drop = withFiles((event) => {
    setDepth(0);
    onFiles([...(event.dataTransfer?.files ?? [])]);
  });
  useListener(document, "dragenter", deepen(1));
  useListener(document, "dragover", deepen(0));
  useListener(document, "dragleave", deepen(-1));
  useListener(document, "drop", drop);
  return depth > 0 ? <div class="drop-veil">Drop a deck, grids or a word list</div> : null;
}
