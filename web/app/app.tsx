import { useEffect, useRef, useState } from "preact/hooks";
import { DeckView } from "./deck/deck-view.tsx";
import { Home } from "./home.tsx";
import type { Parlour, View } from "./parlour.ts";
import { Button, Notice } from "./shared/controls.tsx";
import { isTyping, useListener } from "./shared/hooks.ts";
import { Icon } from "./shared/icons.tsx";
import { useStore } from "./shared/store.ts";
import { WordsView } from "./words/words-view.tsx";

const TITLES: Record<View, string> = {
  home: "Parlour",
  deck: "Deck · Parlour",
  words: "Words · Parlour",
};

export function App({ parlour }: { parlour: Parlour }) {
  const { view } = useStore(parlour);
  const main = useRef<HTMLElement>(null);
  const firstView = useRef(true);

  useEffect(() => {
    document.title = TITLES[view];
    // What was clicked has just vanished, so the keyboard starts again from the new view.
    const focusIsInside = main.current?.contains(document.activeElement);
    if (!firstView.current && !focusIsInside) main.current?.focus({ preventScroll: true });
    firstView.current = false;
    scrollTo(0, 0);
  }, [view]);

  useListener(document, "paste", (event: ClipboardEvent) => {
    const files = [...(event.clipboardData?.files ?? [])];
    const text = event.clipboardData?.getData("text/plain");
    // A spreadsheet copies a picture of its cells beside their text, so text comes first.
    if (text && files.every((file) => file.type.startsWith("image/"))) {
      if (!isTyping(event)) parlour.openPasted(text);
    } else if (files.length > 0) parlour.openFiles(files);
  });

  return (
    <>
      <Masthead parlour={parlour} view={view} />
      <main ref={main} tabIndex={-1}>
        <Alerts parlour={parlour} />
        {view === "home" && <Home parlour={parlour} />}
        {view === "deck" && <DeckView model={parlour.deck} />}
        {view === "words" && <WordsView model={parlour.words} />}
      </main>
      <footer>Everything is worked out on this device. Your files never leave it.</footer>
      <DropAnywhere onFiles={(files) => parlour.openFiles(files)} />
    </>
  );
}

function Masthead({ parlour, view }: { parlour: Parlour; view: View }) {
  const current = (name: View) => (name === view ? "page" : undefined);
  return (
    <header class="masthead">
      <a class="wordmark" href="#home" aria-current={current("home")}>
        <img src="icon.svg" alt="" />
        <span>Parlour</span>
      </a>
      <nav aria-label="Puzzles">
        <a href="#deck" aria-current={current("deck")}>
          Deck
        </a>
        <a href="#words" aria-current={current("words")}>
          Words
        </a>
      </nav>
      <label class="button">
        <Icon name="open" />
        <span class="wide-only">Open files</span>
        <input
          class="unseen"
          type="file"
          multiple
          onChange={({ currentTarget: input }) => {
            parlour.openFiles([...(input.files ?? [])]);
            // Otherwise picking the same file again, once corrected, would be no change.
            input.value = "";
          }}
        />
      </label>
    </header>
  );
}

function Alerts({ parlour }: { parlour: Parlour }) {
  const { complaints, newRelease } = useStore(parlour);
  const [fault] = useStore(parlour.runtime).faults;
  return (
    <>
      {fault && (
        <Notice
          tone="error"
          action={<Button onClick={() => parlour.runtime.retry()}>Try again</Button>}
        >
          <p>
            <strong>Parlour could not finish that.</strong> {fault.message}
          </p>
        </Notice>
      )}
      {complaints.length > 0 && (
        <Notice
          tone="error"
          action={<Button onClick={() => parlour.dismissComplaints()}>Dismiss</Button>}
        >
          {complaints.map((complaint) => (
            <p key={complaint}>{complaint}</p>
          ))}
        </Notice>
      )}
      {newRelease && (
        <Notice tone="note" action={<Button onClick={() => location.reload()}>Reload</Button>}>
          <p>A new version of Parlour is ready.</p>
        </Notice>
      )}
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
