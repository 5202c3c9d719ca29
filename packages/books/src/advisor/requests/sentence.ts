import { addDays, type Day } from "@prokura/core";
import { periodKey } from "../../periods/period";
import { takeNamedPeriod } from "../../periods/read-period";
import { takeDay } from "../../sentences/grammar/days";
import { phrase, Scan } from "../../sentences/grammar/scan";

const until = phrase("by|until|bis(?: spätestens)?(?: zum)?");

/** The period and the due date of "ask for the March receipts by Friday". */
export function readRequestSentence(text: string, today: Day): { period?: string; dueOn?: string } {
  const at = until.exec(text);
  const after = new Scan(at ? text.slice(at.index + at[0].length) : "");
  const dueOn = takeDueDay(after, today);
  const period = takeNamedPeriod(new Scan(dueOn ? `${text.slice(0, at?.index)} ${after.rest}` : text), today);
  return { period: period && periodKey(period), dueOn };
}

function takeDueDay(scan: Scan, today: Day): string | undefined {
  if (scan.take(phrase("tomorrow|morgen"))) return addDays(today, 1);
  // A weekday is the latest one by that name, so it is looked for from a week ahead.
  return takeDay(scan, today, true) ?? takeDay(scan, addDays(today, 7));
}
