// What all links share, as docs/links.md describes. Each puzzle has its own fields.

/** Those that are empty are left out. An array repeats its field. */
export type LinkFields = Record<string, string | string[] | null | undefined>;

const VERSION = "1";
const TOO_NEW = "This link was made by a newer version of Parlour.";

export const DAMAGED = "This link is incomplete or damaged.";

export function linkAddress(fields: LinkFields): string {
  const query = new URLSearchParams({ v: VERSION });
  for (const [name, values] of Object.entries(fields)) {
    for (const value of [values].flat()) if (value) query.append(name, value);
  }
  return new URL(`#${query}`, location.href).href;
}

/** Null when the fragment is no link at all. Throws when it is of a version that is unknown. */
export function linkFields(fragment: string): URLSearchParams | null {
  const fields = new URLSearchParams(fragment.replace(/^#/, ""));
  const version = fields.get("v");
  if (version === null) return null;
  if (version !== VERSION) throw new Error(Number(version) > Number(VERSION) ? TOO_NEW : DAMAGED);
  return fields;
}

/** The fragment of a link in `text` to any copy of the page, less a sentence's punctuation. */
export const fragmentIn = (text: string) =>
  /#v=\d+&[^\s<>"”]+/.exec(text)?.[0].replace(/[.,;:!?)\]]+$/, "");

/** The page's other addresses, which mean something only on this device. */
export const addressOf = {
  item: (id: string) => `#item=${id}`,
  blank: (kind: string) => `#new=${kind}`,
  sample: (id: string, seed?: number) => `#sample=${id}${seed ? `&seed=${seed}` : ""}`,
  work: "#work",
};

export function oneOf<Value extends string>(
  value: string | null,
  allowed: readonly Value[],
): Value | undefined {
  if (value === null) return undefined;
  if (!allowed.includes(value as Value)) throw new Error(DAMAGED);
  return value as Value;
}
