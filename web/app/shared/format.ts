const NUMBERS = new Intl.NumberFormat("en");

export const number = (value: number) => NUMBERS.format(value);

/** `1 move`, `1,500 moves` */
export const counted = (count: number, noun: string, plural = `${noun}s`) =>
  `${number(count)} ${count === 1 ? noun : plural}`;

/** `24.5 µs`, `310 ms`, `9.98 s` */
export function duration(seconds: number): string {
  const rounded = (value: number) => number(Number(value.toPrecision(3)));
  if (seconds < 1e-3) return `${rounded(seconds * 1e6)} µs`;
  return seconds < 1 ? `${rounded(seconds * 1e3)} ms` : `${rounded(seconds)} s`;
}

/** The time if it is today, and otherwise the day, both as the user's language writes them. */
export function when(time: number): string {
  const date = new Date(time);
  const isToday = date.toDateString() === new Date().toDateString();
  return date.toLocaleString(undefined, isToday ? { timeStyle: "short" } : { dateStyle: "medium" });
}

export const messageOf = (error: unknown) =>
  error instanceof Error ? error.message : String(error);

export const sentence = (text: string) => `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;

/** `a, b and c` */
export const listed = (items: string[]) => new Intl.ListFormat("en-GB").format(items);
