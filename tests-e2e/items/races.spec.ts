// Orders of events that the random walk meets only now and then.
import { expect, test } from "@playwright/test";
import { firstState, Item } from "../../web/app/items/item.ts";
import { merge } from "../../web/app/items/merge.ts";
import { parcelOf } from "../../web/app/items/saved.ts";
import { Browser } from "./tabs.ts";

/** An item as it is saved, from its present work back to its first. */
const story = (...texts) => {
  const [work, ...earlier] = texts.map((text) => [text]);
  return { work, undo: earlier.map((step) => ({ work: step })), redo: [], settings: {} };
};

test("an edit keeps what another tab has added to the history alone", () => {
  const { work, undo } = merge(story("b", "a"), story("c", "b", "a"), story("b", "theirs", "a"));
  expect([work, ...undo.map((step) => step.work)].flat()).toEqual(["c", "theirs", "b", "a"]);
});

test("a handover whose files have been deleted leaves no item that cannot be opened", async () => {
  const { shelf } = await new Browser().openTab();
  const item = new Item(firstState({ kind: "", name: "", work: { text: "first" }, place: {} }));
  item.change("Edit", { text: "second" });
  const { saved: base } = parcelOf(item.id, item.state.value);
  item.travel("undo");
  await shelf.revise({ ...parcelOf(item.id, item.state.value), pieces: new Map(), base });
  expect(await shelf.list()).toEqual([]);
});
