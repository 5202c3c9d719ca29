import { type Field, isRefusal, type Problem, type Surroundings } from "@prokura/core";

export const label = { de: "Nummer", en: "Number" };

export function beside(answers: Record<string, unknown> = {}): Surroundings {
  return { answer: (name) => answers[name], items: () => [] };
}

/** What a field stores, or the problem that it refuses with. */
export function outcome(field: Field<string>, given: unknown, answers = {}): string | Problem | undefined {
  try {
    return field.read(given, beside(answers));
  } catch (error) {
    if (isRefusal(error)) return error.problems[0];
    throw error;
  }
}
