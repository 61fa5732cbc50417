// Random walks over the items' model: nothing is lost, and no item changes another.
import { expect, test } from "@playwright/test";
import { firstState } from "../../web/app/items/item.ts";
import { pieceIdsOf } from "../../web/app/items/saved.ts";
import { Browser } from "./tabs.ts";

const STEPS = 250;
/** All items hold these same bytes, as those of one contest hold its list. */
const SHARED = new Uint8Array([1, 2, 3]);

const workOf = (text) => ({ own: new TextEncoder().encode(text), shared: SHARED });

function textOf({ work }) {
  expect([...work.shared]).toEqual([...SHARED]);
  return new TextDecoder().decode(work.own);
}

const storyOf = (state) => ({
  title: state.title,
  now: textOf(state),
  undo: state.undo.map(textOf),
  redo: state.redo.map(textOf),
});

/** Does each action to a real item and to `stories`, the plain account of what each should hold. */
class Walk {
  browser = new Browser();
  stories = new Map();
  /** What was written and never taken back, by item. */
  written = new Map();
  count = 0;

  constructor(seed) {
    this.state = seed;
  }

  pick(list) {
    this.state = (this.state * 48271) % 2147483647;
    return list[this.state % list.length];
  }

  async step() {
    const tab = this.pick(this.browser.tabs);
    const action = this.pick(
      "create edit edit edit undo undo redo rename move delete reload tab".split(" "),
    );
    const id = this.pick([...this.stories.keys()]);
    const item = id && (await tab.collection.open(id));
    if (["create", "reload", "tab"].includes(action)) await this[action](tab);
    else if (item) await this[action](item, this.stories.get(id), tab);
  }

  create({ collection }) {
    const id = `item${++this.count}`;
    collection.add(firstState({ kind: "", name: id, work: workOf(id), place: {} }), id).keep();
    this.stories.set(id, { title: "", now: id, undo: [], redo: [] });
    this.written.set(id, new Set([id]));
  }

  edit(item, story) {
    const text = `${item.id} ${++this.count}`;
    item.change("Edit", workOf(text));
    Object.assign(story, { now: text, undo: [story.now, ...story.undo], redo: [] });
    this.written.get(item.id).add(text);
  }

  undo(item, story) {
    // What is undone may give way to a later edit.
    this.written.get(item.id).delete(textOf(item.state.value));
    this.travel(item, story, "undo", "redo");
  }

  redo(item, story) {
    this.travel(item, story, "redo", "undo");
  }

  travel(item, story, way, back) {
    item.travel(way);
    if (story[way].length === 0) return;
    story[back].unshift(story.now);
    story.now = story[way].shift();
  }

  rename(item, story) {
    story.title = `title ${++this.count}`;
    item.rename(story.title);
  }

  move(item) {
    item.move({ at: ++this.count });
  }

  async delete(item, _, { collection }) {
    await this.browser.settle();
    await collection.delete([item.id]);
    if (this.pick([true, false])) return collection.undelete();
    this.stories.delete(item.id);
    this.written.delete(item.id);
  }

  async reload(tab) {
    this.browser.closeTab(tab);
    await this.browser.openTab();
  }

  async tab(tab) {
    if (this.browser.tabs.length < 3) await this.browser.openTab();
    else await this.reload(tab);
  }

  /** What each item holds, as a tab sees it. */
  async seenBy({ collection }) {
    const items = await Promise.all(collection.listings.value.map(({ id }) => collection.open(id)));
    expect(collection.turns.trouble.value).toBeUndefined();
    return new Map(items.map(({ id, state }) => [id, storyOf(state.value)]));
  }

  /** Closes every tab, and gives what a later visit finds. No piece may be left behind. */
  async revisit() {
    for (const tab of this.browser.tabs) this.browser.closeTab(tab);
    const tab = await this.browser.openTab();
    const needed = new Set((await tab.shelf.list()).flatMap(pieceIdsOf));
    expect(await this.browser.countPieces()).toBe(needed.size);
    return this.seenBy(tab);
  }
}

for (const seed of [1, 2, 3]) {
  test(`tabs that take turns all hold just what was done, seed ${seed}`, async () => {
    const walk = new Walk(seed);
    await walk.browser.openTab();
    for (let step = 0; step < STEPS; step++) {
      await walk.step();
      await walk.browser.settle();
      if (step % 10 === 0)
        expect(await walk.seenBy(walk.pick(walk.browser.tabs))).toEqual(walk.stories);
    }
    expect(await walk.revisit()).toEqual(walk.stories);
  });

  test(`tabs that race lose nothing, and come to agree, seed ${seed}`, async () => {
    const walk = new Walk(seed);
    await walk.browser.openTab();
    for (let step = 0; step < STEPS; step++) await walk.step();
    await walk.browser.settle();
    const views = await Promise.all(walk.browser.tabs.map((tab) => walk.seenBy(tab)));
    const stored = await walk.revisit();
    for (const view of views) expect(view).toEqual(stored);

    expect(new Set(stored.keys())).toEqual(new Set(walk.written.keys()));
    for (const [id, { now, undo, redo }] of stored) {
      const texts = [now, ...undo, ...redo];
      expect(texts).toEqual(expect.arrayContaining([...walk.written.get(id)]));
      expect(new Set(texts.map((text) => text.split(" ")[0]))).toEqual(new Set([id]));
    }
  });
}
