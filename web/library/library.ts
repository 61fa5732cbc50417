export { ParlourError } from "../api/problem.ts";
export * from "./boards.ts";
export * from "./deck.ts";
export * from "./making.ts";
export * from "./picture.ts";
export * from "./words.ts";
