/** Something wrong with, or worth knowing about, an input. */
export interface Problem {
  /** A stable name, such as `out-of-memory`. */
  code: string;
  /** The input's name; empty when the problem concerns no one input. */
  file: string;
  /** From 1; 0 when the problem is with the input as a whole. */
  line: number;
  /** From 1, in characters; 0 when the problem is with the line as a whole. */
  column: number;
  /** The reason, in a user's words. It names no flag or option, so every front end can show it. */
  cause: string;
  /**
   * What a setting can do about it. Each is in backticks, by its name in the library and perhaps
   * with a value: "`q plain` adds none". The page has controls instead, and leaves this out.
   */
  remedy?: string;
}

/** How a front end's users write a setting. */
export type Dialect = (setting: string, value?: string) => string;

const SETTING = /`(\w+)(?: ([^`]+))?`/g;

/** The values that the remedy offers for a setting. */
export function valuesOffered({ remedy = "" }: Problem, setting: string): string[] {
  return [...remedy.matchAll(SETTING)].flatMap(
    ([, name, value]) => (name === setting && value) || [],
  );
}

/** The problem with its remedy as part of its cause. */
export function inDialect({ remedy, ...problem }: Problem, dialect: Dialect): Problem {
  if (!remedy) return problem;
  const spelt = remedy.replace(SETTING, (_, name, value) => dialect(name, value));
  return { ...problem, cause: `${problem.cause}; ${spelt}` };
}

/** `deck.txt, line 3: ...` */
export function describeProblem({ file, line, cause }: Problem): string {
  const place = [file, line > 0 ? `line ${line}` : ""].filter(Boolean).join(", ");
  return place ? `${place}: ${cause}` : cause;
}

/** A refusal that the user can act on, as opposed to a fault in Parlour. */
export class ParlourError extends Error {
  override readonly name = "ParlourError";
  readonly problem: Problem;

  constructor(problem: Problem) {
    super(describeProblem(problem));
    this.problem = problem;
  }
}

/** A refusal that comes from a host rather than from the solvers, and so points at no line. */
export function refusal(code: string, file: string, cause: string, remedy = ""): ParlourError {
  return new ParlourError({ code, file, line: 0, column: 0, cause, ...(remedy && { remedy }) });
}
