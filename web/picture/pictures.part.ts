// All that the front ends ask of pictures. See docs/pictures.md.
export { lacksGrid, readList, readPuzzle, renderPage } from "./reading.ts";
export { gridOf, settledTiles, transcribe } from "./request.ts";
