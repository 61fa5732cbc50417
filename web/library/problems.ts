import { inDialect, ParlourError, type Problem } from "../api/problem.ts";

function asLiteral(value: string): string {
  const [, width, height] = /^(\d+)x(\d+)$/.exec(value) ?? [];
  if (width) return `{ width: ${width}, height: ${height} }`;
  if (/^\d+-\d+$/.test(value)) return `[${value.replace("-", ", ")}]`;
  return /^(\d+|true|false)$/.test(value) ? value : JSON.stringify(value);
}

/** The problem as the library tells it. */
export function withOptions(problem: Problem): Problem {
  return inDialect(problem, (name, value) => (value ? `${name}: ${asLiteral(value)}` : name));
}

/** A refusal as the library tells it. Any other error is left as it is. */
export const inLibraryTerms = (error: unknown) =>
  error instanceof ParlourError ? new ParlourError(withOptions(error.problem)) : error;

/** Makes a function's refusals name the library's options. */
export function namingOptions<Args extends unknown[], Result>(
  call: (...args: Args) => Promise<Result>,
) {
  return (...args: Args) =>
    call(...args).catch((error) => {
      throw inLibraryTerms(error);
    });
}
