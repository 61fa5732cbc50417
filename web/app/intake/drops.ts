// Drops are heard before the page is drawn, since a browser leaves it for a file that nothing takes.

const waiting: File[][] = [];
let take = (files: File[]): unknown => waiting.push(files);

export const hasFiles = (event: DragEvent) => Boolean(event.dataTransfer?.types.includes("Files"));

export function listenForDrops(): void {
  const claim = (event: DragEvent) => hasFiles(event) && event.preventDefault();
  for (const type of ["dragenter", "dragover", "drop"] as const) addEventListener(type, claim);
  addEventListener(
    "drop",
    (event) => hasFiles(event) && take([...(event.dataTransfer?.files ?? [])]),
  );
}

/** Gives `open` the files of each drop, beginning with those that have waited. */
export function sendDropsTo(open: (files: File[]) => unknown): void {
  take = open;
  for (const files of waiting.splice(0)) open(files);
}
