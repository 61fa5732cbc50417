// What the platform knows of a character, for which the C has no tables.
import type { Bond, CharacterKind } from "./wasm.generated.ts";

/** Marks that writers often leave off: accents, and the vowel points of Hebrew and Arabic. */
const ACCENT = /[\u0300-\u036F\u0483-\u0489\u0591-\u05C7\u064B-\u065F\u0670]/gu;

/** The first that matches decides. Any other mark, such as a vowel sign, is part of its letter. */
const KINDS: [CharacterKind, RegExp][] = [
  ["joiner", /[\p{Dash}‘’ʻʼ]/u],
  ["invisible", new RegExp(`(?=\\p{M})${ACCENT.source}|[\\p{Me}\\p{Cf}\\p{VS}\\u0640]`, "u")],
  ["letter", /[\p{L}\p{M}]/u],
  ["digit", /\p{Nd}/u],
  ["space", /\p{Zs}/u],
  ["separator", /[\p{White_Space}、،]/u],
  ["quote", /\p{Quotation_Mark}/u],
  ["bar", /[─-╿¦]/u],
];

/** Each letter of the first is only another form of the one below it. */
const FORMS = "ךםןףץぁぃぅぇぉっゃゅょゎゕゖ";
const USUAL = "כמנפצあいうえおつやゆよわかけ";

const segmenter = new Intl.Segmenter();
const isOneLetter = (text: string) => [...segmenter.segment(text)].length === 1;

/** The C joins code points into grapheme clusters by what the platform says of each. */
function bondOf(character: string): Bond {
  const [consonant, link] = "क्";
  if (!isOneLetter(`${consonant}${character}`)) {
    return isOneLetter(`${consonant}${link}${character}`) ? "consonant" : "none";
  }
  return isOneLetter(`${consonant}${character}${consonant}`) ? "link" : "mark";
}

/** The first of `forms` that is a single character. */
const single = (...forms: string[]) => forms.find((form) => [...form].length === 1) ?? "";

function usualForm(letter: string): string {
  const kana = letter.replace(/[ァ-ヶヽヾ]/u, (k) => String.fromCharCode(k.charCodeAt(0) - 0x60));
  return USUAL[FORMS.indexOf(kana)] ?? kana;
}

/** Ligatures, wide letters and loose accents in their usual form. The Thai and Lao AM stay whole. */
export function normalised(text: string): string {
  const whole = (parted: string) => (parted < "\u0E80" ? "\u0E33" : "\u0EB3");
  return text.normalize("NFKC").replace(/\u0E4D\u0E32|\u0ECD\u0EB2/g, whole);
}

/** See Character in c/base/text.h. */
export function factsOf(character: string) {
  const small = character.toLowerCase();
  const capital = single(small.toUpperCase(), small, character);
  const bare = single(capital.normalize("NFD").replace(ACCENT, "").toUpperCase(), capital);
  return {
    kind: KINDS.find(([, pattern]) => pattern.test(character))?.[0] ?? "other",
    bond: bondOf(character),
    capital,
    plain: usualForm(bare),
    // ß is the only form that most texts have, so it tells nothing of their case.
    isSmall: capital !== character && small === character,
    hasAccent: bare !== capital,
  };
}
