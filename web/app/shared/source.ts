import type { FileKind, InputFile } from "../../api/input-types.ts";
import { ParlourError, type Problem } from "../../api/problem.ts";

/** An input that could not be used, kept so that it can be put right. */
export interface Refusal {
  file: InputFile;
  problems: Problem[];
}

export const MAX_LISTED_PROBLEMS = 5;

/** For fields whose text a phone must not correct. */
export const VERBATIM = {
  spellcheck: false,
  // In this spelling Preact sets the attribute. The property would take "off" for true.
  autoCorrect: "off",
  autocapitalize: "off",
  autocomplete: "off",
} as const;

/** Typed data, such as a link's or a sample's, of which nothing is guessed. */
export const exactFile = (name: string, text: string): InputFile => ({
  ...textFile(name, text),
  form: "exact",
});

export const textFile = (name: string, text: string): InputFile => ({
  name,
  bytes: new TextEncoder().encode(text),
});

const EDITED = " (edited)";

export const editedFile = ({ name, form }: InputFile, text: string): InputFile => ({
  ...textFile(name.replace(EDITED, "") + EDITED, text),
  form: form === "list" ? form : undefined,
});

/** The user has said what kind of file it is, which overrules its looks. */
export const vouchedFor = (file: InputFile, kind: FileKind): InputFile =>
  file.form === "exact" ? file : { ...file, form: kind === "words" ? "list" : undefined };

/** For a `catch`: turns a refusal into a value, and lets a fault go on. */
export function asProblem(error: unknown): Problem {
  if (error instanceof ParlourError) return error.problem;
  throw error;
}

/** Whether another encoding might put it right. */
export const isUndecodable = ({ code }: Problem) => code === "wrong-encoding";
