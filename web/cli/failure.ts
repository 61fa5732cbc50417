import { inDialect, type Problem, refusal } from "../api/problem.ts";

export const EXIT = {
  done: 0,
  unsolved: 1,
  badInput: 2,
  exhausted: 3,
  fault: 70,
  interrupted: 130,
} as const;

const EXHAUSTED_CODES = ["out-of-memory", "out-of-time", "too-many-occurrences", "too-much-work"];

const SYSTEM_REASONS: Record<string, string> = {
  EACCES: "permission is denied",
  EADDRINUSE: "it is in use",
  EBUSY: "another program is using it",
  EDQUOT: "the disk quota is used up",
  EFBIG: "the file would be too large",
  EISDIR: "it is a folder",
  ELOOP: "its links go round in a circle",
  ENAMETOOLONG: "the name is too long",
  ENOENT: "there is no such file or folder",
  ENOSPC: "the disk is full",
  ENOTDIR: "there is no such folder",
  EPERM: "permission is denied",
  EROFS: "the disk is read-only",
};

/** Those that are not simply the library's name with dashes. */
const FLAGS: Record<string, string> = { seconds: "time", memoryMiB: "memory", places: "place" };

/** The problem as the command line tells it. */
export function withFlags(problem: Problem): Problem {
  return inDialect(problem, (setting, value) => {
    const flag = FLAGS[setting] ?? setting.replace(/[A-Z]/g, "-$&").toLowerCase();
    return value && value !== "true" ? `--${flag} ${value}` : `--${flag}`;
  });
}

export function exitStatusOf({ code }: Problem): number {
  if (code.startsWith("unsolvable-") || code === "words-do-not-fit") return EXIT.unsolved;
  return EXHAUSTED_CODES.includes(code) ? EXIT.exhausted : EXIT.badInput;
}

export function systemCodeOf(error: unknown): string {
  return (error as NodeJS.ErrnoException | undefined)?.code ?? "";
}

/** Puts a failed system call into a user's words, and leaves any other error as it is. */
export function explained(error: unknown, file: string, action: string): unknown {
  if (!(error instanceof Error && "syscall" in error)) return error;
  const reason = SYSTEM_REASONS[systemCodeOf(error)] ?? error.message;
  return refusal("system", file, `cannot be ${action}: ${reason}`);
}
