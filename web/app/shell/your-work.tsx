import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Collection, Listing } from "../items/collection.ts";
import { KINDS } from "../kinds/table.ts";
import { Button, Notice } from "../shared/controls.tsx";
import { counted, when } from "../shared/format.ts";
import { addressOf } from "../shared/link.ts";

const nameOf = ({ title, name }: Pick<Listing, "title" | "name">) => title || name || "Untitled";

/** The user's items, the newest first, to open, rename or delete. */
export function YourWork({ collection }: { collection: Collection }) {
  const listings = collection.listings.value;
  const [deleted] = collection.deleted.value;
  const [isAsking, setAsking] = useState(false);
  const section = useRef<HTMLElement>(null);
  useEffect(() => {
    if (location.hash === addressOf.work && !history.state) section.current?.scrollIntoView();
  }, []);
  if (listings.length === 0 && !deleted) return null;

  function deleteAll() {
    setAsking(false);
    collection.delete(listings.map(({ id }) => id));
  }

  return (
    <section ref={section} id={addressOf.work.slice(1)} class="home-part" aria-label="Your work">
      <div class="row spread">
        <h2>Your work</h2>
        {listings.length > 1 && (
          <Button look="quiet" expanded={isAsking} onClick={() => setAsking(!isAsking)}>
            Delete all…
          </Button>
        )}
      </div>
      {isAsking && (
        <Notice
          tone="question"
          action={
            <div class="row">
              <Button onClick={deleteAll}>Delete all</Button>
              <Button onClick={() => setAsking(false)}>Keep them</Button>
            </div>
          }
        >
          <p>Delete all {counted(listings.length, "item")} from this device?</p>
        </Notice>
      )}
      {listings.length > 0 && (
        <ul class="panel items">
          {listings.map((listing) => (
            <Row key={listing.id} collection={collection} listing={listing} />
          ))}
        </ul>
      )}
      <WayBack collection={collection} />
    </section>
  );
}

/** It floats below the list, so that no row moves under a finger that is about to delete another. */
function WayBack({ collection }: { collection: Collection }) {
  const [items] = collection.deleted.value;
  if (!items?.[0]) return null;
  const isOne = items.length === 1;
  const bringBack = (
    <Button icon="undo" onClick={() => collection.undelete()}>
      Bring {isOne ? "it" : "them"} back
    </Button>
  );
  return (
    <div class="way-back">
      <Notice tone="note" action={bringBack}>
        <p>Deleted {isOne ? nameOf(items[0].state.value) : counted(items.length, "item")}.</p>
      </Notice>
    </div>
  );
}

function Row({ collection, listing }: { collection: Collection; listing: Listing }) {
  const { id, kind, changedAt } = listing;
  const name = nameOf(listing);
  const [isRenaming, setRenaming] = useState(false);

  async function rename(title: string) {
    setRenaming(false);
    if (title !== name) (await collection.open(id))?.rename(title);
  }

  return (
    <li>
      {isRenaming ? (
        <NameField name={name} onDone={rename} />
      ) : (
        <a href={addressOf.item(id)}>
          <bdi>{name}</bdi>
          <span class="soft">{KINDS.get(kind)?.noun}</span>
          <time class="soft">{when(changedAt)}</time>
        </a>
      )}
      <Button icon="edit" look="bare" label={`Rename ${name}`} onClick={() => setRenaming(true)} />
      <Button
        icon="bin"
        look="bare"
        label={`Delete ${name}`}
        onClick={() => collection.delete([id])}
      />
    </li>
  );
}

/** An empty name gives back the item's own. */
function NameField({ name, onDone }: { name: string; onDone(name: string): void }) {
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    field.current?.focus();
    field.current?.select();
  }, []);

  function onKeyDown(event: KeyboardEvent) {
    const { key } = event;
    if (!field.current || event.isComposing || (key !== "Enter" && key !== "Escape")) return;
    event.preventDefault();
    if (key === "Escape") field.current.value = name;
    // Leaving the field is what ends the renaming.
    field.current.closest("li")?.querySelector("button")?.focus();
  }

  return (
    <label class="field">
      <span class="unseen">Name</span>
      <input
        ref={field}
        type="text"
        defaultValue={name}
        onKeyDown={onKeyDown}
        onBlur={({ currentTarget }) => onDone(currentTarget.value.trim())}
      />
    </label>
  );
}
