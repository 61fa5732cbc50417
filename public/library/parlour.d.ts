// All that "parlour" exports. This folder ships as it is, and the compiler holds the code to it.
export * from "./boards.js";
export * from "./deck.js";
export * from "./making.js";
export * from "./picture.js";
export * from "./problem.js";
export * from "./words.js";
