import {
  type Cents,
  type Field,
  type FieldDeclaration,
  field,
  type PlainForm,
  plainForm,
  typedText,
  verbatim,
} from "@prokura/core";
import type { BankAccount } from "@prokura/db";
import { z } from "zod";
import { accountRef } from "../bank/accounts/find";
import { inCurrency, minus } from "../terms/figures";
import { balanceAccounts, balanceLineOf } from "./balance-lines";
import { allTotalLines, totalTitles } from "./total-lines";

const optional = true;

/** Nothing is a balance too, and a minus sign puts it on the other side. */
function balance(declaration: FieldDeclaration<Cents>, currency = "EUR"): Field<Cents> {
  const money = inCurrency(field.money({ ...declaration, optional }), currency);
  return {
    ...money,
    control: currency === "EUR" ? "money" : "text",
    read(given, around) {
      const typed = typedText(given).replace(/^\+ ?/, "");
      const cents = money.read(
        typeof given === "number" ? Math.abs(given) : typed.replace(minus, ""),
        around,
      );
      return minus.test(typed) ? 0 - cents : cents;
    },
  };
}

export const filedUntilLabel = {
  de: "Voranmeldungen anderswo abgegeben bis",
  en: "VAT returns filed elsewhere up to",
};

export const openingForm = plainForm({
  startsOn: field.date({
    label: { de: "Startdatum", en: "Start date" },
    help: {
      de: "Der erste Tag, den Sie hier buchen. Alle Bestände sind die vom Abend davor.",
      en: "The first day that you book here. All balances are those of the evening before.",
    },
    question: {
      de: "Ab welchem Tag führen Sie Ihre Bücher hier?",
      en: "From which day do you keep your books here?",
    },
    forModel: "First day kept here; needed once. Balances are those of the evening before",
    cues: ["start", "stichtag", "ab", "from"],
  }),
  filedUntil: field.text({
    label: filedUntilLabel,
    help: {
      de: "Der letzte Monat oder das letzte Quartal, etwa Juni 2027 oder Q2 2027.",
      en: "The last month or quarter, such as June 2027 or Q2 2027.",
    },
    forModel: "2027-06 or 2027-Q2. Default: all that end before startsOn",
    maxLength: 80,
    optional,
  }),
  vatOwed: balance({
    label: { de: "Dafür noch zu zahlende Umsatzsteuer", en: "VAT still to pay for them" },
    help: {
      de: "Was am Startdatum noch nicht gezahlt war. Eine ausstehende Erstattung mit Minus.",
      en: "What was still unpaid on the start date. A refund that is to come takes a minus.",
    },
    forModel: "Unpaid at the start; a refund is negative",
  }),
  turnoverLastYear: field.money({
    label: { de: "Umsatz im Vorjahr", en: "Turnover of the year before" },
    help: { de: "Eingenommen, ohne Umsatzsteuer.", en: "Received, without VAT." },
    cues: ["vorjahresumsatz", "vorjahr", "last year"],
    optional,
  }),
  turnoverThisYear: field.money({
    label: { de: "Umsatz vom 1. Januar bis zum Start", en: "Turnover from 1 January to the start" },
    help: { de: "Auch aus Rechnungen, die Sie importieren.", en: "Including invoices that you import." },
    cues: ["dieses jahr", "this year"],
    optional,
  }),
});

/** The amounts of an opening that come by name. */
export const groupNames = ["accounts", "euros", "balances", "totals", "unfiled"] as const;
export type GroupName = (typeof groupNames)[number];
export type GroupForm = PlainForm<Record<string, Field<Cents>>>;

const formOf = (fields: [string, Field<Cents>][]): GroupForm => plainForm(Object.fromEntries(fields));

const unfiledFields = {
  sales19: field.money({ label: { de: "Umsatz zu 19 %, netto", en: "Sales at 19%, net" }, optional }),
  sales7: field.money({ label: { de: "Umsatz zu 7 %, netto", en: "Sales at 7%, net" }, optional }),
  inputVat: field.money({ label: { de: "Vorsteuer", en: "Input VAT" }, optional }),
};

export function groupForms(accounts: readonly BankAccount[]): Record<GroupName, GroupForm> {
  const foreign = accounts.filter(({ currency }) => currency !== "EUR");
  return {
    accounts: formOf(
      accounts.map(({ id, name, currency }) => [id, balance({ label: verbatim(name) }, currency)]),
    ),
    euros: formOf(
      foreign.map(({ id, name }) => [
        id,
        balance({ label: { de: `${name}, in Euro`, en: `${name}, in euros` } }),
      ]),
    ),
    balances: formOf(
      balanceAccounts.map((account) => {
        const { label, help } = balanceLineOf(account);
        return [account, balance({ label, help })];
      }),
    ),
    totals: formOf(
      allTotalLines.map((line) => [
        line,
        (line === "vatPayments" ? balance : field.money)({ label: totalTitles[line], optional }),
      ]),
    ),
    unfiled: plainForm(unfiledFields),
  };
}

const amount = z.unknown().meta({ type: ["number", "null"] });
const byAccount = z.record(z.string().min(1).max(200), amount).optional();
const byName = (names: string[]) => z.partialRecord(z.enum(names), amount).optional();

const nested = z.strictObject({
  ...(openingForm.input as z.ZodObject).shape,
  accounts: byAccount.describe("Balance by account's name or IBAN, in its currency; overdrawn is negative"),
  account: accountRef.optional().describe("With balance: short for one of accounts"),
  balance: amount.optional(),
  euros: byAccount.describe("Worth of each account in another currency"),
  balances: byName(balanceAccounts).describe("Debts are positive too; a loss is negative"),
  totals: byName(allTotalLines).describe(
    "All of the fiscal year before the start, net, imported documents included. The three VAT totals: not for a GmbH or UG",
  ),
  unfiled: byName(Object.keys(unfiledFields)).describe(
    "Only if a return filed here begins before the start: its figures up to then; 0 if the documents are all here",
  ),
});

export type Given = Record<string, unknown> & { account?: string } & Partial<
    Record<GroupName, Record<string, unknown>>
  >;

/** A form names one amount as `totals.rent`. */
function unflattened(given: unknown): unknown {
  if (typeof given !== "object" || given === null) return given;
  const input: Given = { ...given };
  for (const [path, value] of Object.entries(given)) {
    const group = groupNames.find((name) => path.startsWith(`${name}.`));
    if (!group) continue;
    input[group] = { ...input[group], [path.slice(group.length + 1)]: value };
    delete input[path];
  }
  return input;
}

export const openingInput = z.preprocess(unflattened, nested) as z.ZodType<Given>;
