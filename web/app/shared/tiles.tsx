import { randomSeed } from "../../api/seed.ts";
import type { Sample } from "../kinds/kind.ts";
import { addressOf } from "./link.ts";

interface Tile {
  name: string;
  about: string;
  href: string;
}

export function Tiles({ label, tiles }: { label: string; tiles: Tile[] }) {
  return (
    <ul class="tiles" aria-label={label}>
      {tiles.map(({ name, about, href }) => (
        <li key={name}>
          <a href={href}>
            <strong>{name}</strong> <span class="soft">{about}</span>
          </a>
        </li>
      ))}
    </ul>
  );
}

/** The address of a random sample has its seed, so that Reload shows the same one. */
export function Samples({ samples }: { samples: Sample[] }) {
  const tiles = samples.map(({ id, name, about, isRandom }) => ({
    name,
    about,
    href: addressOf.sample(id, isRandom ? randomSeed() : undefined),
  }));
  return <Tiles label="Samples" tiles={tiles} />;
}
