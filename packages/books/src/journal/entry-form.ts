import { type Context, type Day, type FieldView, field, type Option, plainForm, refuse } from "@prokura/core";
import type { ManualEntry, Vat } from "@prokura/db";
import { z } from "zod";
import { categories, vatsFor } from "../categories";
import { type AccountKind, kindOf } from "../chart/accounts";
import { askedOn } from "../invoices/issuing/as-shown";
import { refuseIfClosed } from "../periods/closed";
import { type Accounts, accountOption, isCategory, loadAccounts } from "./accounts";
import { takesEntries } from "./kept-elsewhere";
import { checkLines, type GivenLine, linesInput, lineVat, listedLines, pairOfLines } from "./read-lines";
import { journalLabels } from "./words";

const form = plainForm({
  text: field.text({ label: journalLabels.text, forModel: "What it is for", maxLength: 200 }),
  debitAccount: field.text({
    label: { de: "Konto im Soll", en: "Debit account" },
    help: { de: "Etwa das Konto der Kosten.", en: "Such as the account of a cost." },
    forModel:
      "A name, an SKR number, a transaction's category, or provisions, prepaidExpenses, deferredIncome, otherReceivables, otherPayables, stock, retainedEarnings",
    maxLength: 200,
  }),
  creditAccount: field.text({
    label: { de: "Konto im Haben", en: "Credit account" },
    help: { de: "Etwa Privat oder Rückstellungen.", en: "Such as private money or provisions." },
    forModel: "private if the owner paid",
    maxLength: 200,
  }),
  amount: field.money({ label: journalLabels.amount }),
  bookedOn: field.date({
    label: journalLabels.bookedOn,
    help: { de: "Leer für heute.", en: "Leave empty for today." },
    forModel: "Default: today",
    optional: true,
  }),
  vat: lineVat,
});

export type GivenEntry = Record<string, unknown> & { lines?: z.infer<typeof linesInput>; reverse?: string };

export const entryInput = z.strictObject({
  ...(form.input as z.ZodObject).shape,
  lines: linesInput.optional().describe("For more than two accounts, in place of those two and amount"),
  reverse: z.string().max(40).optional().describe("Alone: reverses this manual entry, such as M-12"),
}) as z.ZodType<GivenEntry>;

export interface EntryAccount extends Option {
  kind: AccountKind;
  /** Empty where it bears no VAT, or says its VAT by itself. */
  vats: Vat[];
}

/** Those that take entries. */
export async function entryAccounts(context: Context): Promise<EntryAccount[]> {
  const accounts = await loadAccounts(context);
  return accounts.all.filter(takesEntries).map((one) => ({
    ...accountOption(accounts, one),
    kind: kindOf(one),
    vats: isCategory(one.account) && categories[one.account].vat && !one.taxCase ? vatsFor(one.account) : [],
  }));
}

/** With two accounts. */
export async function entryFields(context: Context): Promise<FieldView[]> {
  const options = (await entryAccounts(context)).map(({ value, label }) => ({ value, label }));
  return form
    .view({})
    .map((view) => (view.path.endsWith("Account") ? { ...view, control: "choice", options } : view));
}

/** Those that stand above an entry's lines. */
export function entryHeadFields(given: GivenEntry = {}): FieldView[] {
  return form.view(form.read(given)).filter(({ path }) => path === "text" || path === "bookedOn");
}

/** What Change on a card offers. */
export function fieldsOfCard(given: GivenEntry): FieldView[] {
  return given.lines?.length ? entryHeadFields(given) : form.view(form.read(given));
}

const needed = {
  text: {
    de: "Sagen Sie in ein paar Worten, wofür die Buchung ist.",
    en: "Say in a few words what the entry is for.",
  },
  debitAccount: { de: "Nennen Sie das Konto im Soll.", en: "Name the account to debit." },
  creditAccount: { de: "Nennen Sie das Konto im Haben.", en: "Name the account to credit." },
  amount: { de: "Geben Sie einen Betrag über null an.", en: "Give an amount above zero." },
};

const missing = (name: keyof typeof needed): never => refuse(`${name}Needed`, needed[name], { field: name });

function givenLines(accounts: Accounts, given: GivenEntry): GivenLine[] {
  const { debitAccount, creditAccount, amount, vat } = form.read(given);
  if (!given.lines?.length) {
    return pairOfLines(accounts, {
      debitAccount: debitAccount ?? missing("debitAccount"),
      creditAccount: creditAccount ?? missing("creditAccount"),
      amount: amount || missing("amount"),
      vat,
    });
  }
  if (!(debitAccount ?? creditAccount ?? amount ?? vat)) return listedLines(accounts, given.lines);
  const message = {
    de: "Geben Sie entweder Zeilen an oder zwei Konten mit Betrag und Umsatzsteuer, nicht beides.",
    en: "Give either lines, or two accounts with their amount and VAT, but not both.",
  };
  refuse("linesOrPair", message, { field: "lines" });
}

export async function readEntry(
  context: Context,
  accounts: Accounts,
  given: GivenEntry,
): Promise<Pick<ManualEntry, "bookedOn" | "text" | "lines">> {
  const values = form.read(given);
  const bookedOn: Day = values.bookedOn ?? (await askedOn(context));
  await refuseIfClosed(context, bookedOn, "bookedOn");
  const lines = await checkLines(context, accounts, givenLines(accounts, given));
  return { bookedOn, lines, text: values.text ?? missing("text") };
}
