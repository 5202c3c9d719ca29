import { anyRole, defineRoom } from "@prokura/core";
import { isTrading } from "../audience";
import { datevActions } from "../datev";
import { closedMonthsGuard, describeClosedMonths, periodActions } from "../periods";
import { reportActions } from "../reports";
import { listDeadlines } from "./deadlines";
import { estimateTax } from "./estimate";
import { describeVatReturns } from "./filing/describer";
import { vatReturnSubmission } from "./filing/submission";
import { describeTaxSettings, settingsActions } from "./settings";
import { vatActions } from "./vat";

export const taxesRoom = defineRoom({
  id: "taxes",
  title: { de: "Steuern", en: "Taxes" },
  summary: {
    de: "Umsatzsteuer, Fristen, Auswertungen, Abschluss und DATEV",
    en: "VAT returns, deadlines, reports, closing, DATEV",
  },
  roles: anyRole,
  suits: isTrading,
  actions: [
    ...vatActions,
    ...settingsActions,
    listDeadlines,
    estimateTax,
    ...reportActions,
    ...datevActions,
    ...periodActions,
  ],
  submissions: [vatReturnSubmission],
  tables: {
    closed_months: describeClosedMonths,
    tax_settings: describeTaxSettings,
    vat_returns: describeVatReturns,
  },
  guard: closedMonthsGuard,
  examples: new URL("./examples.txt", import.meta.url),
  starters: [
    { de: "Wie hoch ist meine Zahllast?", en: "How much VAT do I owe?" },
    { de: "Wie viel Gewinn habe ich dieses Jahr gemacht?", en: "How much profit did I make this year?" },
    { de: "Wie viel soll ich für Steuern zurücklegen?", en: "How much should I set aside for tax?" },
  ],
  prompt: "Quote figures from results, with their period; never add up, subtract or estimate any yourself.",
});
