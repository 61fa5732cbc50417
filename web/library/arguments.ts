// Callers in plain JavaScript have no compiler to check their arguments.
import * as v from "valibot";
import { ACCENTS, PUZZLE_KINDS, Q_RULES, RULES } from "../api/words-types.ts";

/** The value as the schema gives it back. A schema's message goes on from "NAME must be". */
export function checked<Schema extends v.GenericSchema>(
  name: string,
  schema: Schema,
  value: unknown,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [{ path, message }] = result.issues;
  throw new TypeError(`${path?.[0].key ?? name} must be ${message}`);
}

const isPlainObject = (value: unknown) => !Array.isArray(value) && !ArrayBuffer.isView(value);

/** Options may each be left out, and so may they all. */
export function optionsOf<Entries extends v.ObjectEntries>(entries: Entries, example: string) {
  const what = `an object, such as ${example}`;
  const options = v.partial(v.object(entries, what));
  return v.optional(v.pipe(v.unknown(), v.check(isPlainObject, what), options), {});
}

export function oneOf<const Names extends readonly string[]>(names: Names) {
  const quoted = names.map((name) => `"${name}"`);
  return v.picklist(names, `${quoted.slice(0, -1).join(", ")} or ${quoted.at(-1)}`);
}

export const wholeNumber = (least: number, most = 2 ** 31 - 1) =>
  v.message(
    v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most)),
    `a whole number from ${least} ${most < 2 ** 31 - 1 ? `to ${most}` : "up"}`,
  );

export const Seed = wholeNumber(0, Number.MAX_SAFE_INTEGER);
export const Seconds = v.message(v.pipe(v.number(), v.finite(), v.gtValue(0)), "a number above 0");
export const Switch = v.boolean("true or false");
export const Encoding = v.string('a label, such as "windows-1251"');
export const Signal = v.instance(AbortSignal, "an AbortSignal");

const Side = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(2 ** 31 - 1));
export const Size = v.message(v.object({ width: Side, height: Side }), "a whole width and height");

export const RULE_OPTIONS = {
  kind: oneOf(PUZZLE_KINDS),
  rule: oneOf(RULES),
  q: oneOf(Q_RULES),
  accents: oneOf(ACCENTS),
  minLength: wholeNumber(1),
};
