import { refuse } from "@prokura/core";
import { periodKey } from "../../../periods/period";
import type { EuSales } from "./sales";

/** Version 3.0 of the import into the form “Zusammenfassende Meldung”, as ELSTER's help gives it. */
const head = [
  "#v3.0",
  "#ve3.2.1",
  "Umsatzsteuer-Identifikationsnummer (USt-IdNr.),Summe (Euro),Art der Leistung",
];
const kinds = { goods: "L", services: "S" };
export const mostEuSalesRows = 1500;

export function euSalesFile({ period, dueOn, rows }: EuSales): {
  fileName: string;
  contentType: string;
  bytes: Buffer;
} {
  if (!dueOn) {
    refuse("noEuSalesList", {
      de: "Für genau diesen Zeitraum ist keine Zusammenfassende Meldung fällig.",
      en: "No EC sales list is due for exactly this period.",
    });
  }
  if (rows.length > mostEuSalesRows) {
    refuse("tooManyRows", {
      de: `Das Formular nimmt höchstens ${mostEuSalesRows} Zeilen an. Wenden Sie sich an Ihren Steuerberater.`,
      en: `The form takes at most ${mostEuSalesRows} lines. Ask your tax advisor.`,
    });
  }
  const lines = rows
    .filter(({ amount }) => amount !== 0)
    .map(({ vatId, amount, kind }) => `${vatId.replace(/[^A-Z\d+*]/g, "")},${amount / 100},${kinds[kind]}`);
  return {
    fileName: `ZM-${periodKey(period)}.csv`,
    contentType: "text/csv; charset=utf-8",
    bytes: Buffer.from([...head, ...lines, ""].join("\r\n")),
  };
}
