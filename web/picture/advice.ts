export const NO_GRID_ADVICE =
  "it needs printed letters in rows and columns, at least 4 by 4; try a sharper picture, from straight above, with the whole grid in view";
