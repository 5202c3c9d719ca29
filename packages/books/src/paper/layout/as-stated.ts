import type { Paper } from "@prokura/db";
import { negatedAmounts } from "../negated";

/** With the signs that are printed and written as XML: a credit note (type 381) states positive amounts. */
export function asStated(paper: Paper): Paper {
  return paper.kind === "credit" ? { ...paper, ...negatedAmounts(paper) } : paper;
}
