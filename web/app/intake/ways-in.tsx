// Files and text come by a drop or a paste anywhere on the page.
import { useState } from "preact/hooks";
import { isTyping, useListener } from "../shared/hooks.ts";
import { fragmentIn } from "../shared/link.ts";
import { hasFiles } from "./drops.ts";
import type { Intake } from "./intake.ts";

/** A spreadsheet copies a picture of its cells. A copied picture may bring its name or address. */
const isPictureOf = (text: string, { name, type }: File) =>
  type.startsWith("image/") && !text.endsWith(name) && !/^\w+:\S+$/.test(text);

export function usePasteAnywhere(intake: Intake): void {
  useListener(document, "paste", (event: ClipboardEvent) => {
    const files = [...(event.clipboardData?.files ?? [])];
    const text = event.clipboardData?.getData("text/plain") ?? "";
    // An installed page has no address bar to paste a link into.
    const link = fragmentIn(text);
    if (link) {
      event.preventDefault();
      location.hash = link;
    } else if (text && files.every((file) => isPictureOf(text, file))) {
      if (!isTyping(event)) intake.openPasted(text);
    } else if (files.length > 0) intake.openFiles(files);
  });
}

export function DropVeil() {
  // A drag enters each element before it leaves the last, so this is 0 only outside the page.
  const [depth, setDepth] = useState(0);
  const deepen = (step: number) => (event: DragEvent) =>
    hasFiles(event) && setDepth((now) => Math.max(0, now + step));
  useListener(document, "dragenter", deepen(1));
  useListener(document, "dragleave", deepen(-1));
  useListener(document, "drop", () => setDepth(0));
  return depth > 0 ? (
    <div class="drop-veil">Drop decks, grids, a word list, a picture or an entry</div>
  ) : null;
}
