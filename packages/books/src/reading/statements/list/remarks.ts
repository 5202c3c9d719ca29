import type { Text } from "@prokura/core/pure";
import type { StatementSummary } from "../statement";
import type { Line } from "./lines";

const causes = {
  total: { de: "Summenzeilen", en: "Totals" },
  income: { de: "Einnahmen", en: "Income" },
  noAmount: { de: "Zeilen ohne Betrag", en: "Rows without an amount" },
  leftOut: { de: "Von Ihnen weggelassen", en: "Left out by you" },
};

const cautions = {
  refund: {
    de: "Beträge mit dem anderen Vorzeichen gelten als Erstattung einer Ausgabe",
    en: "Amounts with the other sign count as the refund of an expense",
  },
  foreignRate: {
    de: "Steuer zu einem anderen Satz als 19 % oder 7 % gilt als Teil der Kosten, nicht als Vorsteuer",
    en: "Tax at another rate than 19% or 7% counts as part of the cost, not as input tax",
  },
  mixedRates: {
    de: "Steuer, die zu keinem einzelnen Satz passt, wird auf den Cent übernommen und der Betrag nach Sätzen geteilt",
    en: "Tax that fits no single rate is kept to the cent, and the amount is divided by rates",
  },
  unmapped: {
    de: "Die Liste hat mehr Kategorien, als sich zuordnen lassen. Die seltensten gelten als „Sonstige Ausgaben“",
    en: "The list has more categories than can be mapped. The rarest count as “Other expenses”",
  },
};

const mostLines = 10;

/** What a person should know of some rows, with where the first of them stand. */
export class Remarks {
  private readonly noted = new Map<string, { count: number; lines: string[] }>();

  note(what: keyof typeof causes | keyof typeof cautions, { row, sheet }: Line): void {
    const noted = this.noted.get(what) ?? { count: 0, lines: [] };
    this.noted.set(what, noted);
    const name = sheet.table.rows.sheetName;
    if (noted.count++ < mostLines) noted.lines.push(name ? `${row.line} (${name})` : String(row.line));
  }

  skipped(): StatementSummary["skipped"] {
    return Object.entries(causes).flatMap(([what, cause]) => {
      const count = this.noted.get(what)?.count;
      return count ? { cause, count } : [];
    });
  }

  warnings(): Text[] {
    return Object.entries(cautions).flatMap(([what, { de, en }]) => {
      const noted = this.noted.get(what);
      if (!noted) return [];
      const lines = noted.lines.join(", ") + (noted.count > mostLines ? ", …" : "");
      return { de: `${de}: Zeile ${lines}.`, en: `${en}: line ${lines}.` };
    });
  }
}
