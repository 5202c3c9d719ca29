import { type Day, type Revert, refuse, refuseAsNotFound } from "@prokura/core";
import type { Change } from "@prokura/db";
import { requireNotUndone } from "../invoices/payments/revert";
import { monthsChangedBy } from "./describer";
import { monthOf, type Period } from "./period";
import { closeMonths, planClosing, planReopening, reopenMonths } from "./plan";
import { closingPage } from "./refusal";
import { monthsName } from "./words";

function spanChangedBy(changes: Change[]): Period {
  const months: Day[] = monthsChangedBy(changes);
  return { from: months[0] ?? refuseAsNotFound(), to: monthOf(months.at(-1) ?? refuseAsNotFound()).to };
}

export const byReopening: Revert = {
  kind: "compensate",
  amountsTo: "period.reopen",
  outcome: {
    de: "Die Monate sind wieder offen. Ändern sich ihre Zahlen, ist eine eingereichte Voranmeldung zu berichtigen.",
    en: "The months are open again. If their figures change, a submitted VAT return has to be corrected.",
  },
  async run(context, changes) {
    await requireNotUndone(context, changes);
    const span = spanChangedBy(changes);
    const months = await planReopening(context, span);
    const later = months.filter((month) => month > span.to);
    if (later.length === 0) return reopenMonths(context, months);
    const { de, en } = monthsName(later);
    const message = {
      de: `Seither wurde auch ${de} abgeschlossen, und das baut darauf auf. Lassen Sie die Monate zusammen wieder öffnen.`,
      en: `${en} has been closed since, and builds on this. Ask to reopen the months together.`,
    };
    refuse("closedSince", message, { page: closingPage(context, span.from) });
  },
};

export const byClosing: Revert = {
  kind: "compensate",
  amountsTo: "period.close",
  outcome: {
    de: "Die Monate werden wieder abgeschlossen, mit ihren Zahlen von jetzt. Dazu muss alles darin gebucht sein.",
    en: "The months are closed again, with their figures as they are now. Everything in them has to be booked for that.",
  },
  async run(context, changes) {
    await requireNotUndone(context, changes);
    await closeMonths(context, await planClosing(context, spanChangedBy(changes)));
  },
};
