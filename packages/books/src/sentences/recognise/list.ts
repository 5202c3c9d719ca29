import { dayOf } from "@prokura/core";
import { takePeriod } from "../grammar/days";
import { takeNumber } from "../grammar/numbers";
import { phrase, Scan } from "../grammar/scan";
import { invoiceViews } from "../lists";
import { takeClient } from "../named-client";
import { isUnderstood, type Rule } from "./rule";

const asksForList = phrase(
  "^(?:who|what|which|how much|does|do|is|are|has|any|wer|was|welche~|wie ?viel|gibt es|hat|show|list|zeig~)",
);
const invoicesWord = phrase("invoices|rechnungen");
const listed = phrase("owes?|owed|schulde[nt]|paid|(?:be|ge)zahlt|invoices|rechnungen");
const listWords = phrase("geld|any|anyone|anything|jemand|etwas|was|gibt|liste?|wieviel");
const byUs = phrase("(?:i|we) (?:still |yet )?(?:owe|paid)|schulde ich|(?:schulden|haben) wir|habe? ich");

/** "who owes me money", "has Acme paid?", "zeig alle Rechnungen vom Januar" */
export const listOfInvoices: Rule = async (context, { text }) => {
  const scan = new Scan(text);
  if (!scan.has(asksForList) || !scan.has(listed) || scan.has(byUs) || takeNumber(scan)) return undefined;
  const isPlural = scan.has(invoicesWord);
  const view = Object.values(invoiceViews).find((said) => scan.take(said));
  takePeriod(scan, dayOf(new Date()));
  const named = await takeClient(context, scan);
  if (named?.isKnown === false || (view === invoiceViews.paid && !named && !isPlural)) return undefined;
  while (scan.take(listWords));
  return (isPlural || view !== undefined) && isUnderstood(scan) ? "invoice.list" : undefined;
};
