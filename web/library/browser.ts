import { browserHost } from "../worker/browser-host.ts";
import { libraryOn } from "./library.ts";

export const { solveDeck, searchGrids, ParlourError } = libraryOn(browserHost);
