import type { ComponentChild } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Play } from "../../../api/deck-types.ts";
import { Button } from "../../shared/controls.tsx";
import { counted } from "../../shared/format.ts";
import { clamp } from "../../shared/numbers.ts";
import type { DeckModel } from "../deck-model.ts";
import { CardFace } from "../player/card.tsx";
import { faceOf, isPartial } from "../player/cards.ts";
import { emptied, joinPlaces } from "./goal.ts";
import "./goal-picker.css";

/** Cards that must end in as many places, in any order. */
interface Group {
  cards: number[];
  places: number[];
}

const NOTHING: Group = { cards: [], places: [] };

/** A whole target has none, since the first pick replaces it. */
function groupsOf(play: Play): Group[] {
  const groups = new Map<string, Group>();
  for (const [place, cards] of isPartial(play) ? play.wanted.entries() : []) {
    if (cards.length === 0) continue;
    const places = groups.get(cards.join())?.places ?? [];
    groups.set(cards.join(), { cards, places: [...places, place] });
  }
  return [...groups.values()];
}

const toggled = (list: number[], item: number) =>
  list.includes(item) ? list.filter((other) => other !== item) : [...list, item];

const overlap = (one: Group, other: Group) =>
  one.cards.some((card) => other.cards.includes(card)) ||
  one.places.some((place) => other.places.includes(place));

function nextToDo({ cards, places }: Group): string {
  const lacking = cards.length - places.length;
  if (lacking === 0) return "Pick a card, or several";
  const noun = lacking > 0 ? "place" : "card";
  const isBegun = cards.length > 0 && places.length > 0;
  return `Now pick ${counted(Math.abs(lacking), isBegun ? `more ${noun}` : noun)}`;
}

/** Sets a partial goal: as soon as as many places as cards are picked, they join it. */
export function GoalPicker({ model, play }: { model: DeckModel; play: Play }) {
  const { names, notation, start } = play;
  const { faces } = model.item.settings.value;
  const [picked, setPicked] = useState(NOTHING);
  const heading = useRef<HTMLParagraphElement>(null);
  const groups = groupsOf(play);
  const nameAll = (cards: number[]) => cards.map((card) => names[card]);
  useEffect(() => heading.current?.scrollIntoView({ block: "nearest" }), []);

  function setGroups(wanted: Group[]) {
    const write = ({ cards, places }: Group) =>
      `${nameAll(cards)}=${places.map((place) => place + 1)}`;
    setPicked(NOTHING);
    const deal = emptied(model.goal.value.deal);
    model.setGoal({ target: "", places: joinPlaces(wanted.map(write)), deal });
  }

  function pick(next: Group) {
    if (next.cards.length === 0 || next.cards.length !== next.places.length) return setPicked(next);
    setGroups([...groups.filter((group) => !overlap(group, next)), next]);
  }

  function pickPlace(place: number, group: Group | undefined) {
    if (group && picked.cards.length === 0) setGroups(groups.filter((other) => other !== group));
    else pick({ ...picked, places: toggled(picked.places, place) });
  }

  return (
    <section class="felt table picker" aria-label="Pick cards and places">
      <div class="row spread">
        <p ref={heading} class="caption" aria-live="polite">
          <strong>{nextToDo(picked)}</strong>
        </p>
        <Button look="primary" onClick={() => model.item.move({ isPicking: false })}>
          Done
        </Button>
      </div>
      <Spread
        label="The cards"
        items={start.map((card) => ({
          name: names[card] ?? "",
          isPicked: picked.cards.includes(card),
          isInGoal: groups.some(({ cards }) => cards.includes(card)),
          face: <CardFace {...faceOf(names[card] ?? "", notation, faces)} />,
          onPick: () => pick({ ...picked, cards: toggled(picked.cards, card) }),
        }))}
      />
      <p class="soft">
        Where should they end? Cards picked together may end in any order. Pick a filled place to
        free it.
      </p>
      <Spread
        label="The places"
        items={start.map((_, place) => {
          const group = groups.find(({ places }) => places.includes(place));
          const held = nameAll(group?.cards ?? []);
          return {
            name: `Place ${place + 1}${group ? `: ${held.join(" or ")}` : ""}`,
            isPicked: picked.places.includes(place),
            isInGoal: Boolean(group),
            face: (
              <span class="slot">
                {place + 1}
                {group && <b>{held.length === 1 ? held : `${held[0]}…`}</b>}
              </span>
            ),
            onPick: () => pickPlace(place, group),
          };
        })}
      />
    </section>
  );
}

interface Item {
  name: string;
  isPicked: boolean;
  isInGoal: boolean;
  face: ComponentChild;
  onPick(): void;
}

/** One stop for the Tab key, within which the arrow keys move. */
function Spread({ label, items }: { label: string; items: Item[] }) {
  const [current, setCurrent] = useState(0);

  function onKeyDown(event: KeyboardEvent) {
    const spread = event.currentTarget as HTMLElement;
    const columns = getComputedStyle(spread).gridTemplateColumns.split(" ").length;
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
    if (step === undefined) return;
    event.preventDefault();
    spread.querySelectorAll("button")[clamp(current + step, 0, items.length - 1)]?.focus();
  }

  return (
    <div class="spread-out" role="toolbar" aria-label={label} onKeyDown={onKeyDown}>
      {items.map(({ name, isPicked, isInGoal, face, onPick }, index) => (
        <button
          key={index}
          type="button"
          class={isInGoal ? "in-goal" : undefined}
          aria-label={name}
          aria-pressed={isPicked}
          tabIndex={index === Math.min(current, items.length - 1) ? 0 : -1}
          onFocus={() => setCurrent(index)}
          onClick={onPick}
        >
          {face}
        </button>
      ))}
    </div>
  );
}
