import { yearOf } from "@prokura/accounts/law";
import { addDays, type Context, refuse, sum, type Text } from "@prokura/core";
import { waitingUntil } from "../../assets/waiting";
import { itemsPath, signed } from "../../ledger/selection";
import { keptOutOfOldYears } from "../../ledger/turn-of-year";
import { formatMoney } from "../../paper/money";
import { type Period, periodName } from "../../periods/period";
import { closingPath } from "../../periods/refusal";
import { loadSeller } from "../../settings/load";
import { beforeStartCautions, unbookedCautions } from "../cautions";
import { turnoverOf } from "../items/turnover";
import { totalLine, undeductedLine } from "../profit";
import type { Scope } from "../scope";
import {
  asTotal,
  type Caution,
  type Extract,
  extractOf,
  type Figure,
  figureOf,
  hasAmounts,
  type Sheet,
  type SheetRow,
  type SheetTable,
} from "../sheet";
import { type EuerForm, euerFormFor, euerLines } from "./euer-form";
import { type FilledLine, filledExpenses, filledIncome, filledPrivate, type LineName } from "./euer-lines";
import { noAnnualReturn } from "./words";

const remarks: Text[] = [
  {
    de: "Bewirtung zählt zu 70 %. Eine Umsatzsteuer-Vorauszahlung, die bis zum 10. Januar fällig und gezahlt ist, zählt im alten Jahr (§ 11 EStG). Alle anderen Zahlungen zählen am Tag der Buchung, auch eine später abgebuchte Lastschrift des Finanzamts.",
    en: "Business meals count at 70%. A VAT prepayment that is due and paid by 10 January counts in the old year (§ 11 EStG). Every other payment counts on the day it was booked, a direct debit that the tax office draws later too.",
  },
  {
    de: "Selbst zu ergänzen sind Homeoffice, Verpflegungspauschalen, Fahrten mit dem Privatwagen, die private Nutzung eines Firmenwagens, Investitionsabzugsbeträge und die Anlagen AVEÜR und SZ.",
    en: "You add these yourself: home office, meal allowances, trips in your own car, private use of a business car, investment allowances, and the annexes AVEÜR and SZ.",
  },
];

function basisOf(form: EuerForm, year: number): Text {
  const [de, en] =
    form === year ? ["", ""] : [` Für ${year} können sie anders lauten.`, ` They may differ for ${year}.`];
  return {
    de: `Ihr Gewinn nach Zahlung (§ 4 Abs. 3 EStG), mit den Zeilennummern des Formulars ${form}.${de} Welche Kategorie in welche Zeile gehört, hat ein Sprachmodell zugeordnet: Prüfen Sie es beim Übertragen.`,
    en: `Your profit by cash (§ 4(3) EStG), with the line numbers of the ${form} form.${en} A language model matched the categories to the lines: check it as you copy the figures.`,
  };
}

async function figureFor(context: Context, line: FilledLine, paid: Extract): Promise<Figure> {
  const { view, selection, side, direction } = line;
  if (!direction) return figureOf(line, paid);
  const turnover = await turnoverOf(context, { view, period: paid.period, selection });
  const path = `${itemsPath(view, paid.period, selection, side)}&direction=${direction}`;
  return { amount: signed(turnover[direction], side), path };
}

async function wasSmallBusinessAllYear(context: Context, { sums }: Extract): Promise<boolean> {
  const has = (wanted: string): boolean => sums.some(({ taxCase }) => taxCase === wanted);
  return (
    !has("domestic") && (has("smallBusiness") || (await loadSeller(context)).settings.smallBusiness === true)
  );
}

async function keptOutCautions(context: Context, { from, to }: Period): Promise<Caution[]> {
  const atTurn = (await keptOutOfOldYears(context)).filter(
    ({ notBefore }) => notBefore === from || notBefore === addDays(to, 1),
  );
  return atTurn.map(({ voucher, bookedOn, postings }) => {
    const paid = postings.filter(({ account }) => account === "vatPayments");
    const [amount, year] = [formatMoney(sum(paid.map((one) => one.amount))), yearOf(bookedOn) - 1];
    const words = {
      de: `${voucher}: ${amount} Umsatzsteuer gehören ins Jahr ${year}. Sie zählen dort, sobald Sie den Dezember wieder öffnen.`,
      en: `${voucher}: ${amount} of VAT belongs to ${year}. It will count there once you reopen December.`,
    };
    return { words, path: closingPath({ from: `${year}-12-01`, to: `${year}-12-31` }) };
  });
}

const forCompanies = {
  de: "Eine GmbH oder UG bilanziert und gibt keine Anlage EÜR ab. Für die Steuerberatung gibt es die Summen- und Saldenliste.",
  en: "A GmbH or UG keeps a balance sheet and has no Anlage EÜR. Its tax advisor gets the trial balance.",
};

export async function euer(context: Context, { period, view }: Scope): Promise<Sheet> {
  if (view !== "cash") refuse("notForCompanies", forCompanies);
  const [year, paid] = [yearOf(period.from), await extractOf(context, "cash", period)];
  const form = euerFormFor(year);
  const row = (name: LineName, ...figures: SheetRow["figures"]): SheetRow => ({
    number: String(euerLines[name].numbers[form]),
    label: euerLines[name].label,
    figures,
  });
  async function rowsOf(lines: readonly FilledLine[]): Promise<SheetRow[]> {
    const rows: SheetRow[] = [];
    for (const line of lines) rows.push(row(line.name, await figureFor(context, line, paid)));
    return rows;
  }
  /** The ledger sets VAT refunds off against payments, and the form does not. With any, no one list is the total. */
  function total(name: "income" | "expenses", rows: SheetRow[]): Figure {
    const [whole, amount] = [
      figureOf(totalLine("cash", name), paid),
      sum(rows.map(({ figures }) => figures[0]?.amount ?? 0)),
    ];
    return amount === whole.amount ? whole : { amount };
  }
  const beside = (line: FilledLine | typeof undeductedLine | undefined): Figure | undefined => {
    const figure = line && figureOf(line, paid);
    return figure?.amount ? figure : undefined;
  };

  const income = await rowsOf(filledIncome(await wasSmallBusinessAllYear(context, paid)));
  const expenses = (await rowsOf(filledExpenses.map(({ deducted }) => deducted))).map((one, at) => ({
    ...one,
    figures: [...one.figures, beside(filledExpenses[at]?.undeducted)],
  }));
  const profit = figureOf(totalLine("cash", "beforeTaxes"), paid);
  const numbered = { de: "Zeile", en: "Line" };
  const columns = [periodName(period)];
  const tables: SheetTable[] = [
    {
      title: { de: "Betriebseinnahmen", en: "Income" },
      numbered,
      columns,
      rows: [...income.filter(hasAmounts), asTotal(row("income", total("income", income)))],
    },
    {
      title: { de: "Betriebsausgaben", en: "Expenses" },
      numbered,
      columns: [
        { de: "Abziehbar", en: "Deductible" },
        { de: "Nicht abziehbar", en: "Not deductible" },
      ],
      rows: [
        ...expenses.filter(hasAmounts),
        asTotal(row("expenses", total("expenses", expenses), beside(undeductedLine))),
      ],
    },
    {
      title: { de: "Ergebnis", en: "Result" },
      columns,
      rows: [asTotal({ label: { de: "Gewinn oder Verlust", en: "Profit or loss" }, figures: [profit] })],
    },
    {
      title: { de: "Entnahmen und Einlagen", en: "Private money" },
      numbered,
      columns,
      rows: await rowsOf(filledPrivate),
    },
  ];
  return {
    title: { de: "Zahlen für die Anlage EÜR", en: "Figures for Anlage EÜR" },
    subtitle: periodName(period),
    notice: noAnnualReturn.cash,
    basis: basisOf(form, year),
    tables,
    cautions: [
      ...(await unbookedCautions(context, period)),
      ...(await waitingUntil(context, period.to)),
      ...(await beforeStartCautions(context, period)),
      ...(await keptOutCautions(context, period)),
    ],
    remarks,
  };
}
