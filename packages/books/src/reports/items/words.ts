import { isDeepStrictEqual } from "node:util";
import { type Context, formatDay, listOf, type Text, verbatim } from "@prokura/core";
import type { EntryKind, LedgerView } from "@prokura/db";
import { joined } from "../../bank/list/words";
import { ownAccountsOf } from "../../chart/own";
import { beginningOfBooks } from "../../ledger/sums";
import { periodName } from "../../periods/period";
import { balanceLines } from "../balance-groups";
import type { Line } from "../lines";
import { accountTitles } from "../places";
import { linesOfSection, profitViewOf, totalLine, totalNames, undeductedLine } from "../profit";
import { flows, overviewLines } from "../sheets/overview";
import { allFilledLines, type FilledLine } from "../year-end/euer-lines";
import { accountNamed } from "../year-end/numbered";
import type { ItemsQuery } from "./query";
import type { Item } from "./read";
import { taxCaseTitles } from "./tax-cases";

const dayWords: Record<LedgerView, Text> = {
  booked: { de: "nach Belegdatum", en: "by the date of the document" },
  cash: { de: "nach Zahlung", en: "by the day of payment" },
  soll: {
    de: "nach dem Tag, an dem die Umsatzsteuer zählt (Soll)",
    en: "by the day on which VAT counts (Soll)",
  },
  ist: {
    de: "nach dem Tag, an dem die Umsatzsteuer zählt (Ist)",
    en: "by the day on which VAT counts (Ist)",
  },
};

const partWords = { net: { de: "netto", en: "net" }, tax: { de: "Steuer", en: "tax" } };
const sideWords = { debit: { de: "Soll", en: "debit" }, credit: { de: "Haben", en: "credit" } };
const mostNamed = 3;

/** The others keep their account's name, from whichever report they are opened. */
const isMoreThanOneAccount = ({ selection, direction }: FilledLine): boolean =>
  direction !== undefined || selection.accounts?.length !== 1;

function namedLines({ company }: Context, { view }: ItemsQuery): Line[] {
  if (view !== "cash" && view !== "booked") return [];
  const totals = totalNames.map((total) => totalLine(view, total));
  if (view === "cash") return [...totals, ...flows, undeductedLine, ...linesOfSection(view, "income", [])];
  const { equity, others } = balanceLines(profitViewOf(company) === "booked");
  return [
    ...totals,
    undeductedLine,
    ...overviewLines,
    ...equity,
    ...others.flatMap(({ debit, credit }) => [debit, credit]),
  ];
}

/** From the selection itself, so that an address cannot put words on the page. */
async function titleOf(context: Context, query: ItemsQuery): Promise<Text> {
  const { number, direction } = query;
  if (number) return joined([await accountNamed(context, number), direction && sideWords[direction]], ", ");
  const { ownAccountId, ...selection } = query.selection;
  const own = ownAccountId && (await ownAccountsOf(context)).find(({ id }) => id === ownAccountId);
  if (own) return verbatim(own.name);
  const ofForm = allFilledLines.filter((one) => one.view === query.view && one.direction === direction);
  const line = [
    ...(direction ? [] : namedLines(context, query)),
    ...ofForm.filter(isMoreThanOneAccount),
  ].find((one) => one.side === query.side && isDeepStrictEqual(one.selection, selection));
  if (line) return line.label;
  const { accounts = [], taxCases, rate, part } = selection;
  const names = taxCases?.every((one) => one !== null)
    ? taxCases.map((one) => taxCaseTitles[one])
    : accounts.map((one) => accountTitles[one]);
  const named =
    names.length > 0 && names.length <= mostNamed ? listOf(names) : { de: "Buchungen", en: "Postings" };
  return joined([named, rate ? verbatim(`${rate}\u00a0%`) : "", part && partWords[part]], ", ");
}

export async function headingOfItems(
  context: Context,
  query: ItemsQuery,
): Promise<{ title: Text; subtitle: Text }> {
  const { view, period } = query;
  const until = formatDay(period.to);
  const when =
    period.from === beginningOfBooks ? { de: `Bis ${until}`, en: `Up to ${until}` } : periodName(period);
  return { title: await titleOf(context, query), subtitle: joined([when, dayWords[view]], ", ") };
}

const kindWords: Record<EntryKind, Text> = {
  invoice: { de: "Rechnung", en: "Invoice" },
  deposit: { de: "Anzahlungsrechnung", en: "Deposit invoice" },
  final: { de: "Schlussrechnung", en: "Final invoice" },
  credit: { de: "Rechnungskorrektur", en: "Credit note" },
  cancellation: { de: "Storno", en: "Cancellation" },
  payment: { de: "Zahlung zu", en: "Payment of" },
  refund: { de: "Erstattung zu", en: "Refund of" },
  cashDiscount: { de: "Skonto zu", en: "Cash discount on" },
  writeOff: { de: "Ausbuchung von", en: "Write-off of" },
  clearing: { de: "Verrechnung zu", en: "Clearing of" },
  transaction: { de: "Umsatz", en: "Transaction" },
  bill: { de: "Eingangsrechnung", en: "Bill" },
  billPayment: { de: "Zahlung zu", en: "Payment of" },
  manual: { de: "Buchung", en: "Entry" },
  payroll: { de: "Lohnabrechnung", en: "Payroll" },
  wagePayment: { de: "Lohnschuld getilgt mit", en: "Payroll debt settled by" },
  opening: { de: "Anfangsbestände", en: "Opening balances" },
  founding: { de: "Gründung", en: "Founding" },
  asset: { de: "Zugang von", en: "Addition of" },
  depreciation: { de: "Abschreibung auf", en: "Depreciation of" },
  disposal: { de: "Abgang von", en: "Disposal of" },
  exchange: { de: "Kursdifferenz", en: "Exchange difference" },
};

/** "Payment of RE-2027-0001" */
export function itemName({ kind, voucher, isReversal }: Pick<Item, "kind" | "voucher" | "isReversal">): Text {
  const reversed = isReversal && kind !== "cancellation" && { de: "(zurückgenommen)", en: "(reversed)" };
  return joined([kindWords[kind], verbatim(voucher), reversed], " ");
}

export function itemAccounts({ accounts }: Item): Text {
  return joined(
    accounts.map((account) => accountTitles[account]),
    ", ",
  );
}
