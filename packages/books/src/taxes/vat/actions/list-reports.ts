import { dayOf, defineAction, formatDay, type Report, sum, type Text, verbatim } from "@prokura/core";
import { joined } from "../../../bank/list/words";
import { periodKey, periodName } from "../../../periods/period";
import { readPeriod } from "../../../periods/read-period";
import { shownMoney } from "../../../terms/shown";
import { loadVatCalendar } from "../../settings/calendar";
import { touches } from "../periods";
import { filedElsewhereBeside, listReturns, nextReturn } from "../returns";
import { filedElsewhereWords, noReturnsWords, paymentWords, returnPath, returnStanding } from "../words";
import { optionalPeriod, periodForm, periodFromSentence } from "./period";

const mostShown = 12;

/** In euros. */
interface ShownReturns {
  returns: {
    period: string;
    name: Text;
    status: Text;
    dueOn: string;
    payable: number;
    /** Of Kz 83, since it was submitted. */
    changedBy?: number;
    payment?: Text;
    handedInOn?: string;
    proof?: string;
    url: string;
  }[];
  /** Before the business moved in. Their figures are not known here. */
  filedElsewhere?: { period: string; name: Text }[];
  count: number;
  totalPayable: number;
  next?: string;
  note?: Text;
  url: string;
}

export const listReports = defineAction({
  id: "vat.list_reports",
  label: { de: "Voranmeldungen auflisten", en: "List VAT returns" },
  summary: {
    de: "Die Umsatzsteuer-Voranmeldungen aller Zeiträume mit ihrem Status auflisten",
    en: "List the VAT returns of all periods with their status",
  },
  instructions:
    "The latest 12, or those within period. count and totalPayable cover all. Euros, as the books stand; negative is a refund. The user sees the table: do not repeat it.",
  input: optionalPeriod,
  form: periodForm,
  fromSentence: periodFromSentence,
  writes: false,
  report,

  async run(context, { period: typed }): Promise<ShownReturns> {
    const today = dayOf(new Date());
    const span = typed ? readPeriod(typed, today) : undefined;
    const all = await listReturns(context, today);
    const wanted = all.filter(({ period }) => !span || touches(period, span));
    const next = nextReturn(all);
    const calendar = await loadVatCalendar(context);
    const elsewhere = filedElsewhereBeside(all, calendar)
      .filter((period) => !span || touches(period, span))
      .map((period) => ({ period: periodKey(period), name: periodName(period) }))
      .reverse();
    return {
      returns: wanted
        .slice(-mostShown)
        .reverse()
        .map((one) => ({
          period: periodKey(one.period),
          name: periodName(one.period),
          status: returnStanding(one).words,
          dueOn: one.dueOn,
          payable: one.figures.payable / 100,
          changedBy: (one.changes.find(({ kz }) => kz === "83")?.difference ?? 0) / 100 || undefined,
          payment: paymentWords(one),
          handedInOn: one.submitted?.filed?.handedInOn ?? undefined,
          proof: one.submitted?.filed?.proof ?? undefined,
          url: context.url(returnPath(one.period)),
        })),
      filedElsewhere: elsewhere.length > 0 && wanted.length < mostShown ? elsewhere : undefined,
      count: wanted.length,
      totalPayable: sum(wanted.map(({ figures }) => figures.payable)) / 100,
      next: next && periodKey(next.period),
      note: wanted.length + elsewhere.length === 0 ? noReturnsWords(calendar) : undefined,
      url: context.url("/taxes"),
    };
  },
});

function report({ returns, filedElsewhere = [], count, note, url }: ShownReturns): Report {
  const title = { de: "Umsatzsteuer-Voranmeldungen", en: "VAT returns" };
  if (note) return { title, url, remarks: [note] };
  const share = {
    de: `Das sind die letzten ${returns.length} von ${count}.`,
    en: `These are the latest ${returns.length} of ${count}.`,
  };
  return {
    title,
    url,
    table: {
      columns: [
        { label: { de: "Zeitraum", en: "Period" } },
        { label: { de: "Stand", en: "Status" } },
        { label: { de: "Fällig", en: "Due" } },
        { label: { de: "Zahllast", en: "Payable" }, isFigure: true },
      ],
      rows: [
        ...returns.map(({ name, status, payment, dueOn, payable, url }) => ({
          url,
          cells: [
            name,
            joined(payment ? [status, payment] : [status], " · "),
            verbatim(formatDay(dueOn)),
            shownMoney(payable, "EUR"),
          ],
        })),
        ...filedElsewhere.map(({ name }) => ({
          cells: [name, filedElsewhereWords, verbatim(""), verbatim("")],
        })),
      ],
    },
    remarks: count > returns.length ? [share] : undefined,
  };
}
