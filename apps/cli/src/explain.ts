import type { Refusal } from "@prokura/core";

/** The cause for an operator to read. Only a fault in the program comes with its stack. */
export function explain(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  if (error instanceof AggregateError) return explain(error.errors[0]);
  // A refusal, known by its shape so that the small commands need not load the core.
  if ("problems" in error) return (error as Refusal).problems.map(({ message }) => message.en).join("\n");
  // Drizzle wraps the database's own words in the failed query and its values.
  if ("query" in error && error.cause) return explain(error.cause);
  const isFault = error instanceof TypeError || error instanceof ReferenceError;
  return (isFault && error.stack) || error.message;
}
