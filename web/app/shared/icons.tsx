/** Strokes on a 24 by 24 grid. */
const PATHS = {
  open: "M12 15V4m-4.5 4L12 3.5 16.5 8M4 15v4.5h16V15",
  download: "M12 4v11m-4.5-4 4.5 4.5 4.5-4.5M4 15v4.5h16V15",
  edit: "m4 20 1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  bin: "M4.5 7h15M9.5 7V4h5v3M6.5 7l1 13h9l1-13",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  link: "m10 14 4-4m-3-3.5 1.5-1.5a4.6 4.6 0 0 1 6.5 6.5L17.5 13m-11-2L5 12.5a4.6 4.6 0 0 0 6.5 6.5l1.5-1.5",
  print: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
  check: "m5 12.5 5 5 9-10.5",
  warning: "M12 4 2.5 20h19zM12 10v4.5m0 2.7v.1",
  dice: "M4 4h16v16H4zM8.5 8.5h.1m6.9 0h.1M12 12h.1m-3.6 3.5h.1m6.9 0h.1",
  target: "M12 3.5a8.5 8.5 0 1 0 .01 0M12 8.5a3.5 3.5 0 1 0 .01 0",
  play: "M8 5v14l11-7z",
  pause: "M8 5v14M16 5v14",
  stop: "M6.5 6.5h11v11h-11z",
  first: "M6 6v12m11-12-6 6 6 6",
  last: "M18 6v12M7 6l6 6-6 6",
  previous: "m15 6-6 6 6 6",
  next: "m9 6 6 6-6 6",
  undo: "M9 5 4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3",
  redo: "m15 5 5 5-5 5m5-5H9a4.5 4.5 0 0 0 0 9h3",
  close: "m6 6 12 12M18 6 6 18",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  up: "M12 19V5m-6 6 6-6 6 6",
  cut: "M4 8h15m-4-4 4 4-4 4M20 16H5m4-4-4 4 4 4",
  shuffle: "M3 5h11M10 9.7h11M3 14.3h11M10 19h11",
  flip: "M19.5 13a7.5 7.5 0 1 1-2-6.2L20 9m0-5v5h-5",
};

export type IconName = keyof typeof PATHS;

/** `turn` is clockwise, in degrees. */
export function Icon({ name, turn = 0 }: { name: IconName; turn?: number }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} transform={turn ? `rotate(${turn} 12 12)` : undefined} />
    </svg>
  );
}
