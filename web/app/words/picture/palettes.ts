// A picture has its colours as attributes, so that it needs no style sheet when saved or printed.

export const ON_FELT = {
  ground: "#14402f",
  axis: "#a9c6b6",
  tile: "#fffaf0",
  edge: "#0b2a1e",
  letter: "#25201a",
  bareLetter: "#fffaf0",
  lit: "#f5c95c",
  hues: ["#86b5a0", "#f5c95c", "#ff9482", "#86d3ff", "#dcb0ff", "#b9e878"],
};

export const ON_PAPER: Palette = {
  ground: "#ffffff",
  axis: "#5f584c",
  tile: "#fffaf0",
  edge: "#5f584c",
  letter: "#25201a",
  bareLetter: "#25201a",
  lit: "#f5c95c",
  hues: ["#6f9483", "#b27a00", "#c2334a", "#1f6fb8", "#8449c4", "#4d8a12"],
};

export type Palette = typeof ON_FELT;
