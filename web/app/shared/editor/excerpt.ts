/** Past this many characters, a text box makes the page stutter. */
const MAX_WHOLE = 300_000;
const MAX_EXCERPT = 30_000;
const LINES_BEFORE = 50;

/** The stretch of a text that is in the editor, and the rest on either side. */
export interface Excerpt {
  before: string;
  text: string;
  after: string;
  /** The number, in the whole, of the first line of `text`. */
  firstLine: number;
}

export const NO_TEXT: Excerpt = { before: "", text: "", after: "", firstLine: 1 };

export const wholeOf = ({ before, text, after }: Excerpt) => before + text + after;

/** Where line `wanted` starts or, if there are too few, the last line does. */
export function findLine(text: string, wanted: number): { line: number; start: number } {
  let [line, start] = [1, 0];
  for (; line < wanted; line++) {
    const end = text.indexOf("\n", start);
    if (end < 0) break;
    start = end + 1;
  }
  return { line, start };
}

export function excerptAround(whole: string, wantedLine: number): Excerpt {
  if (whole.length <= MAX_WHOLE) return { ...NO_TEXT, text: whole };
  const wanted = findLine(whole, wantedLine);
  const earlier = findLine(whole, wanted.line - LINES_BEFORE);
  const { line, start } = wanted.start - earlier.start < MAX_EXCERPT / 2 ? earlier : wanted;
  const lineEnd = whole.indexOf("\n", start + MAX_EXCERPT);
  const end = Math.min(lineEnd < 0 ? whole.length : lineEnd, start + MAX_WHOLE);
  return {
    before: whole.slice(0, start),
    text: whole.slice(start, end),
    after: whole.slice(end),
    firstLine: line,
  };
}
