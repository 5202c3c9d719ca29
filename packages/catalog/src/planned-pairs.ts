import type { Pair } from "@prokura/router";

const pair = (one: string, other: string, de: string, en: string): Pair => ({
  between: [one, other],
  text: { de, en },
});

/** Questions for actions that are not built yet. Each moves into `collidesWith` with its action. */
export const plannedPairs: readonly Pair[] = [
  pair(
    "invoice.mark_paid",
    "bill.mark_paid",
    "Hat ein Kunde Ihre Rechnung bezahlt, oder haben Sie die eines Lieferanten bezahlt?",
    "Has a client paid your invoice, or have you paid a supplier's bill?",
  ),
  pair(
    "bill.mark_paid",
    "bill.prepare_payment",
    "Ist die Rechnung schon bezahlt, oder soll ich die Überweisung vorbereiten?",
    "Has the bill been paid already, or shall I prepare the transfer?",
  ),
  pair(
    "invoice.create",
    "bill.create",
    "Möchten Sie eine Rechnung an einen Kunden schreiben oder eine erhaltene Rechnung erfassen?",
    "Do you want to invoice a client, or record a bill that you have received?",
  ),
  pair(
    "transaction.categorize",
    "rule.create",
    "Nur diesen Umsatz zuordnen oder per Regel auch alle künftigen dieser Art?",
    "Categorise just this transaction, or make a rule for all future ones like it?",
  ),
  pair(
    "transaction.categorize",
    "transaction.split",
    "Den ganzen Umsatz einer Kategorie zuordnen oder ihn auf mehrere aufteilen?",
    "Put the whole transaction in one category, or split it between several?",
  ),
  pair(
    "period.close",
    "period.reopen",
    "Den Zeitraum abschließen oder einen abgeschlossenen wieder öffnen?",
    "Close the period, or reopen one that is closed?",
  ),
];
