import { z } from "zod";

/** How an action's input names a record. A model may send its number as a number. */
export function recordRef(longest: number): z.ZodType<string> {
  return z.preprocess(
    (given) => (typeof given === "number" ? String(given) : given),
    z.string().trim().min(1).max(longest),
  );
}
