import { type Day, defineAction, formatEuros, type Report, type Text, verbatim } from "@prokura/core";
import { shareShown } from "../../../bank/list/shown";
import { periodKey } from "../../../periods/period";
import { shownMoney } from "../../../terms/shown";
import { ossWords } from "../eu/consumers";
import { type EuSalesRow, euSalesOf } from "../eu/sales";
import { euKindWords, euSalesTitle, euSalesWords, euTotalWords } from "../eu/words";
import { euSalesPath } from "../words";
import { optionalPeriod, periodForm, periodFromSentence } from "./period";

const mostShown = 20;

/** In euros. */
interface ShownEuSales {
  period: string;
  title: Text;
  dueOn?: Day;
  rows: Pick<EuSalesRow, "vatId" | "client" | "kind" | "amount">[];
  count: number;
  goods: number;
  services: number;
  note: Text;
  oneStopShop?: Text;
  url: string;
}

export const getEuSales = defineAction({
  id: "vat.get_eu_sales",
  label: { de: "EU-Umsätze anzeigen", en: "Show EU sales" },
  summary: {
    de: "Umsätze mit EU-Unternehmen je USt-IdNr. für die Zusammenfassende Meldung anzeigen",
    en: "Show sales to EU businesses by VAT id for the EC sales list",
  },
  instructions:
    "Without period: the one due next. Rows are whole euros; goods and services cover all. Prokura does not file it: the CSV for ELSTER is at url. The user sees the table: do not repeat it.",
  input: optionalPeriod,
  form: periodForm,
  fromSentence: periodFromSentence,
  writes: false,
  report,

  async run(context, input): Promise<ShownEuSales> {
    const sales = await euSalesOf(context, input.period);
    const { period, dueOn, rows, consumers } = sales;
    return {
      period: periodKey(period),
      title: euSalesTitle(period),
      dueOn,
      rows: rows
        .slice(0, mostShown)
        .map(({ vatId, client, kind, amount }) => ({ vatId, client, kind, amount: amount / 100 })),
      count: rows.length,
      goods: sales.goods / 100,
      services: sales.services / 100,
      note: euSalesWords(sales),
      oneStopShop: consumers && ossWords(consumers),
      url: context.url(euSalesPath(period)),
    };
  },
});

function report({ title, url, rows, count, note, oneStopShop, ...totals }: ShownEuSales): Report {
  return {
    title,
    url,
    table: {
      columns: [
        { label: { de: "USt-IdNr.", en: "VAT ID" } },
        { label: { de: "Kunde", en: "Client" } },
        { label: { de: "Art", en: "Kind" } },
        { label: { de: "Summe", en: "Sum" }, isFigure: true },
      ],
      rows: rows.map(({ vatId, client, kind, amount }) => ({
        cells: [verbatim(vatId), verbatim(client), euKindWords[kind], verbatim(formatEuros(amount * 100))],
      })),
    },
    rows: (["goods", "services"] as const)
      .filter((kind) => totals[kind] !== 0)
      .map((kind) => ({ label: euTotalWords[kind], value: shownMoney(totals[kind], "EUR"), total: true })),
    remarks: [...shareShown(rows.length, count), note, ...(oneStopShop ? [oneStopShop] : [])],
  };
}
