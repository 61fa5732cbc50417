// What the platform knows of a character, for which the C has no tables.
import type { CharacterKind } from "./wasm.generated.ts";

/** The first that matches decides. */
const KINDS: [CharacterKind, RegExp][] = [
  ["joiner", /[\p{Dash}‘’ʻʼ]/u],
  ["letter", /\p{L}/u],
  ["space", /\p{Zs}/u],
  ["separator", /[\p{White_Space}、،]/u],
  ["invisible", /[\p{Mn}\p{Me}\p{Cf}]/u],
  ["quote", /\p{Quotation_Mark}/u],
  ["bar", /[─-╿¦]/u],
];

/** The first of `forms` that is a single character. */
const single = (...forms: string[]) => forms.find((form) => [...form].length === 1) ?? "";

/** See Character in c/base/text.h. */
export function factsOf(character: string) {
  const small = character.toLowerCase();
  const capital = single(small.toUpperCase(), small, character);
  const bare = capital.normalize("NFD").replace(/\p{M}/gu, "");
  return {
    kind: KINDS.find(([, pattern]) => pattern.test(character))?.[0] ?? "other",
    capital,
    plain: single(bare.toUpperCase(), capital),
    // ß is the only form that most texts have, so it tells nothing of their case.
    isSmall: capital !== character && small === character,
  };
}
