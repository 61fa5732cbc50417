/** One end of a line to another thread. */
export interface Port {
  post(message: unknown, handedOver: ArrayBuffer[]): void;
  listen(onMessage: (message: unknown) => void): void;
}

export interface Thread extends Port {
  onCrash(report: (error: Error) => void): void;
  terminate(): void;
}

/** The variable in which a thread's script leaves its exports. */
export const THREAD_EXPORTS = "thread";

/** What a browser or Node has to supply for the solvers to run there. */
export interface Host {
  module: WebAssembly.Module;
  cores: number;
  /**
   * Starts a thread that calls `serve`, from serve.ts. With a `script`, which is a module named
   * *.thread.ts, it calls the `run` that this exports instead. That takes a `Port`.
   */
  spawn(script?: string): Thread;
}
