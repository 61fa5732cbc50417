/** The parts of a .traineddata file that are dictionaries: of punctuation, words and numbers. */
const DICTIONARIES = [18, 19, 20];

const [COUNT_BYTES, OFFSET_BYTES] = [4, 8];
const ABSENT = -1;

/**
 * The model without its dictionaries, which are most of its size and would only turn a grid's
 * letters into English. The file is a count of parts, the offset of each, and then the parts.
 */
export function withoutDictionaries(model: Buffer): Buffer {
  const placeOf = (part: number) => COUNT_BYTES + part * OFFSET_BYTES;
  const starts = Array.from({ length: model.readInt32LE(0) }, (_, part) =>
    Number(model.readBigInt64LE(placeOf(part))),
  );
  const header = Buffer.from(model.subarray(0, placeOf(starts.length)));
  let kept = Buffer.alloc(0);
  for (const [part, start] of starts.entries()) {
    const isKept = start !== ABSENT && !DICTIONARIES.includes(part);
    header.writeBigInt64LE(BigInt(isKept ? header.length + kept.length : ABSENT), placeOf(part));
    const end = starts.slice(part + 1).find((next) => next !== ABSENT);
    if (isKept) kept = Buffer.concat([kept, model.subarray(start, end)]);
  }
  return Buffer.concat([header, kept]);
}
