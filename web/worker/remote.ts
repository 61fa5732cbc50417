import { ParlourError } from "../api/problem.ts";
import type { Host, Thread } from "./host.ts";
import { parcelsIn, type Request, type Response } from "./messages.ts";
import type { Services } from "./services.ts";

type Instance<Class> = Class extends new (...args: never[]) => infer Service ? Service : never;
type OpenArguments<Class> = Class extends new (
  module: never,
  ...rest: infer Rest
) => unknown
  ? Rest
  : never;
type ArgumentsOf<Method> = Method extends (...args: infer Args) => unknown ? Args : never;
type ResultOf<Method> = Method extends (...args: never[]) => infer Result ? Awaited<Result> : never;

interface Pending {
  resolve(value: unknown): void;
  reject(reason: unknown): void;
}

/**
 * A service running in a worker of its own. Calls are answered in order. A `ParlourError` arrives
 * as one; any other rejection is a fault, or the reason given to `close`.
 */
export class Remote<Name extends keyof Table & string, Table = Services> {
  private readonly thread: Thread;
  private readonly pending = new Map<number, Pending>();
  private lastId = 0;
  private ending: { reason: unknown } | undefined;

  constructor(host: Host, name: Name, ...args: OpenArguments<Table[Name]>) {
    this.thread = host.spawn();
    this.thread.listen((message) => this.settle(message as Response));
    this.thread.onCrash((error) => this.close(error));
    // Nobody waits for this one: a failure to open is repeated to every call.
    this.thread.post({ id: 0, open: name, module: host.module, args } satisfies Request, []);
  }

  /** Does one piece of work, and closes. An abort rejects at once, with the signal's reason. */
  async useOnce<Result>(
    signal: AbortSignal | undefined,
    work: (remote: this) => Promise<Result>,
  ): Promise<Result> {
    const stop = () => this.close(signal?.reason);
    signal?.addEventListener("abort", stop);
    try {
      signal?.throwIfAborted();
      return await work(this);
    } finally {
      signal?.removeEventListener("abort", stop);
      this.close();
    }
  }

  get closed(): boolean {
    return this.ending !== undefined;
  }

  call<Method extends keyof Instance<Table[Name]> & string>(
    method: Method,
    ...args: ArgumentsOf<Instance<Table[Name]>[Method]>
  ): Promise<ResultOf<Instance<Table[Name]>[Method]>> {
    if (this.ending) return Promise.reject(this.ending.reason);
    const id = ++this.lastId;
    return new Promise((resolve, reject) => {
      this.pending.set(id, { resolve: resolve as Pending["resolve"], reject });
      this.thread.post({ id, method, args } satisfies Request, parcelsIn(args));
    });
  }

  /** Ends the worker at once, even in mid-call, and frees its memory. */
  close(reason: unknown = new Error("The worker was closed")): void {
    if (this.ending) return;
    this.ending = { reason };
    this.thread.terminate();
    for (const call of this.pending.values()) call.reject(reason);
    this.pending.clear();
  }

  private settle(response: Response): void {
    const call = this.pending.get(response.id);
    if (!call) return;
    this.pending.delete(response.id);
    if ("problem" in response) call.reject(new ParlourError(response.problem));
    else if ("fault" in response) call.reject(new Error(response.fault));
    else call.resolve(response.value);
  }
}
