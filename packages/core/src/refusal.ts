import type { Text } from "./text";

/** A value that a person can take with one click. */
export interface Choice {
  value: string;
  label: Text;
}

export interface Problem {
  code: string;
  /** Says how to fix it. */
  message: Text;
  /** The input that it is about. */
  field?: string;
  choices?: Choice[];
  /** Where it is a gap in a draft: the code under which the draft lists it as `missing`. */
  gap?: string;
  /** The page where it can be done instead. */
  page?: { title: Text; url: string };
}

const brand = Symbol.for("prokura.refusal");

/** An expected no. Thrown inside an action, it rolls the transaction back and becomes the result. */
export class Refusal extends Error {
  readonly [brand] = true;

  constructor(readonly problems: Problem[]) {
    super(problems.map((problem) => problem.code).join(", "));
  }
}

/** By brand, because the command and the web bundle each load their own copy of the class. */
export function isRefusal(error: unknown): error is Refusal {
  return typeof error === "object" && error !== null && brand in error;
}

export function refuse(
  code: string,
  message: Text,
  details?: Pick<Problem, "field" | "choices" | "page">,
): never {
  throw new Refusal([{ code, message, ...details }]);
}

/** The same words for what does not exist and for what is someone else's. */
export function refuseAsNotFound(): never {
  refuse("notFound", {
    de: "Das gibt es nicht, oder Sie haben keinen Zugriff darauf.",
    en: "This does not exist, or you have no access to it.",
  });
}
