import { signal } from "@preact/signals";
import { ParlourError } from "../../api/problem.ts";
import { browserHost } from "../../worker/browser-host.ts";
import type { Host } from "../../worker/host.ts";
import { Remote } from "../../worker/remote.ts";
import { messageOf } from "./format.ts";

type ToolName = "inputTools" | "deckTools" | "wordTools";

interface Fault {
  message: string;
  retry(): void;
}

/** The wasm and the workers for quick jobs. Each starts when needed, and again after a fault. */
export class Runtime {
  /** Failures for which the input was not to blame. One crash may fail several tasks. */
  readonly faults = signal<Fault[]>([]);
  private compiled: Promise<Host> | undefined;
  private lastTurn = Promise.resolve();
  private readonly tools = new Map<ToolName, Remote<ToolName>>();

  host(): Promise<Host> {
    this.compiled ??= browserHost().catch((error) => {
      this.compiled = undefined;
      throw new Error(`WebAssembly did not start: ${messageOf(error)}`);
    });
    return this.compiled;
  }

  async use<Name extends ToolName, Result>(
    name: Name,
    work: (tool: Remote<Name>) => Promise<Result>,
  ): Promise<Result> {
    const host = await this.host();
    const running = this.tools.get(name);
    const tool = running && !running.closed ? running : new Remote<ToolName>(host, name);
    this.tools.set(name, tool);
    try {
      return await work(tool as Remote<Name>);
    } catch (error) {
      if (!(error instanceof ParlourError)) tool.close(error);
      throw error;
    }
  }

  /** Runs a task in the background. If it fails, the page says so and offers `retry`. */
  attempt(task: () => Promise<void>, retry = () => this.attempt(task)): void {
    task().catch((error) => this.report(error, retry));
  }

  /** As `attempt`, for a task that depends on what the one before has done. */
  attemptInTurn(task: () => Promise<void>): void {
    this.attempt(() => {
      this.lastTurn = this.lastTurn.then(task, task);
      return this.lastTurn;
    });
  }

  readonly report = (error: unknown, retry: () => void): void => {
    this.faults.value = [...this.faults.peek(), { message: messageOf(error), retry }];
  };

  retry(): void {
    const faults = this.faults.peek();
    this.clearFaults();
    for (const { retry } of faults) retry();
  }

  /** New input makes the failed tasks moot. */
  clearFaults(): void {
    if (this.faults.peek().length > 0) this.faults.value = [];
  }
}
