import type { Collection } from "../items/collection.ts";
import { ContestHome } from "../kinds/contest/home.tsx";
import { DecksHome } from "../kinds/decks/home.tsx";
import { KINDS } from "../kinds/table.ts";
import { addressOf } from "../shared/link.ts";
import { Tiles } from "../shared/tiles.tsx";
import { YourWork } from "./your-work.tsx";

export function Home({ collection }: { collection: Collection }) {
  const jobs = [...KINDS].flatMap(([kind, { wayIn }]) =>
    wayIn ? { ...wayIn, href: addressOf.blank(kind) } : [],
  );
  return (
    <>
      <div class="welcome">
        <h1>Two parlour puzzles, solved while you watch</h1>
        <p class="soft">
          Try a sample, or bring your own: drop or paste a deck, a grid, a word list or a photo
          anywhere on this page.
        </p>
      </div>
      <div class="puzzles">
        <DecksHome />
        <ContestHome />
      </div>
      <section class="home-part" aria-label="More to do">
        <h2>More to do</h2>
        <Tiles label="Other jobs" tiles={jobs} />
      </section>
      <YourWork collection={collection} />
      <p class="soft aside">
        Each puzzle comes from a programming contest, whose files Parlour reads and writes:
        php-editors.com’s for the fewest moves, and About.com’s for the fastest search.
      </p>
    </>
  );
}
