import { DeckTools } from "../api/deck-tools.ts";

/** The classes that a worker can run. Each takes the wasm module as its first argument. */
export const SERVICES = {
  deckTools: DeckTools,
};

export type Services = typeof SERVICES;
