import type { Command } from "commander";
import { addBestCommand } from "./best.ts";
import { addMakeCommand } from "./make.ts";
import { addReadCommand } from "./pictures.ts";
import { addRollCommand } from "./roll.ts";
import { addSettleCommand } from "./settle.ts";
import { addWordsCommand } from "./words.ts";

export function addWordsCommands(program: Command, signal: AbortSignal): void {
  addWordsCommand(program, signal);
  addReadCommand(program, signal);
  addMakeCommand(program, signal);
  addSettleCommand(program, signal);
  addBestCommand(program, signal);
  addRollCommand(program);
}
