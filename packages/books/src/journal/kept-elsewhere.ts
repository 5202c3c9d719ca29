import { type Context, refuse, type Text } from "@prokura/core";
import type { Account } from "@prokura/db";
import type { ChartAccount } from "../chart/accounts";

interface Keeper {
  accounts: Account[];
  instead: Text;
  title: Text;
  path: string;
}

const invoices: Keeper = {
  accounts: ["receivables", "depositsBilled", "depositsReceived", "cashDiscounts"],
  instead: {
    de: "Erfassen Sie Rechnung, Zahlung, Gutschrift oder Ausbuchung bei den Rechnungen. Für anderes gibt es „Sonstige Forderungen“.",
    en: "Record the invoice, payment, credit or write-off under Invoices. For anything else there is “Other receivables”.",
  },
  title: { de: "Zu den Rechnungen", en: "Go to invoices" },
  path: "/invoices",
};

/** A posting by hand would set each of these apart from the records that it adds up. */
const keepers: Keeper[] = [
  invoices,
  {
    accounts: ["bank", "cash"],
    instead: {
      de: "Erfassen oder importieren Sie den Umsatz unter Bank, und geben Sie ihm eine Kategorie.",
      en: "Enter or import the transaction under Bank, and give it a category.",
    },
    title: { de: "Zur Bank", en: "Go to the bank" },
    path: "/bank",
  },
  {
    accounts: ["payables"],
    instead: {
      de: "Erfassen Sie die Eingangsrechnung oder ihre Zahlung. Für anderes gibt es „Sonstige Verbindlichkeiten“.",
      en: "Record the bill or its payment. For anything else there is “Other debts”.",
    },
    title: { de: "Zu den Eingangsrechnungen", en: "Go to bills" },
    path: "/bills",
  },
  {
    accounts: ["outputVat", "inputVat"],
    instead: {
      de: "Buchen Sie den Bruttobetrag auf das Aufwands- oder Erlöskonto, und nennen Sie dort den Steuersatz.",
      en: "Book the gross amount to the cost or income account, and name the rate of VAT there.",
    },
    title: { de: "Zum Journal", en: "Go to the journal" },
    path: "/ledger",
  },
  {
    accounts: ["wagesOwed", "wageTaxOwed", "socialSecurityOwed"],
    instead: {
      de: "Buchen Sie die Lohnabrechnung des Monats. Ihre Zahlungen gleichen das Konto von selbst aus, auch eine Buchung „Löhne an Privat“.",
      en: "Book the month's payroll. Its payments settle the account by themselves, and so does an entry of salaries against “Private”.",
    },
    title: { de: "Zum Lohn", en: "Go to payroll" },
    path: "/ledger/payroll",
  },
  {
    accounts: ["openingBalance", "earlierVat"],
    instead: { de: "Tragen Sie die Anfangsbestände ein.", en: "Enter the opening balances." },
    title: { de: "Zu den Anfangsbeständen", en: "Go to opening balances" },
    path: "/ledger/opening",
  },
];

const casesOfParts: ChartAccount["taxCase"][] = ["domestic", "purchase", "exempt", "smallBusiness"];

function keeperOf({ account, taxCase }: ChartAccount): Keeper | undefined {
  const needsInvoice = taxCase && (account === "badDebts" || !casesOfParts.includes(taxCase));
  const keeper = keepers.find(({ accounts }) => accounts.includes(account));
  return keeper ?? (needsInvoice && account !== "goods" ? invoices : undefined);
}

export const takesEntries = (account: ChartAccount): boolean => !keeperOf(account);

export function refuseIfKeptElsewhere({ url }: Pick<Context, "url">, account: ChartAccount): void {
  const keeper = keeperOf(account);
  if (!keeper) return;
  const { instead, title, path } = keeper;
  refuse(
    "accountKeptElsewhere",
    {
      de: `Auf „${account.title.de}“ wird nicht von Hand gebucht. ${instead.de}`,
      en: `“${account.title.en}” takes no manual entries. ${instead.en}`,
    },
    { page: { title, url: url(path) } },
  );
}
