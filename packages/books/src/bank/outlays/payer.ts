import { type Context, field, refuse, verbatim } from "@prokura/core";
import { type BankAccount, bankAccounts, users } from "@prokura/db";
import { eq } from "drizzle-orm";
import { privateAccounts } from "../accounts/find";
import { loadBusiness } from "../categorising/load/business";
import { sortForCreditor } from "../categorising/sort-again";
import { meantBy, nameWords } from "./names";

/** An account that a write may have yet to add. */
export type PlannedAccount = Pick<BankAccount, "id" | "name" | "kind" | "currency" | "holder"> & {
  isNew?: true;
};

export const payerFields = {
  paidPrivately: field.yesNo({
    label: { de: "Privat ausgelegt", en: "Paid privately" },
    forModel: "Paid with the user's own money",
    optional: true,
  }),
  paidBy: field.text({
    label: { de: "Ausgelegt von", en: "Paid privately by" },
    help: { de: "Leer, wenn Sie es selbst waren.", en: "Leave empty if it was you." },
    forModel: "Full name, if someone else paid with their own money",
    maxLength: 80,
    optional: true,
  }),
};

const oneself = /^(?:ich|mir|mich|selbst|ich selbst|me|myself|i)$/i;

async function ownName({ tx, actor }: Context): Promise<string | undefined> {
  const [user] = actor.userId
    ? await tx.select({ name: users.name }).from(users).where(eq(users.id, actor.userId))
    : [];
  return user?.name;
}

function onlyOne<Person extends { name: string }>(
  typed: string,
  people: readonly Person[],
): Person | undefined {
  const fitting = meantBy(typed, people);
  if (fitting.length <= 1) return fitting[0];
  const message = {
    de: `Zu „${typed}“ passen mehrere Personen. Wer hat bezahlt?`,
    en: `Several people fit “${typed}”. Who paid?`,
  };
  const choices = fitting.map(({ name }) => ({ value: name, label: verbatim(name) }));
  refuse("ambiguousPayer", message, { field: "paidBy", choices });
}

/** The account of whoever paid with their own money, which is the user unless `paidBy` names another. */
export async function privateAccountOf(context: Context, paidBy?: string): Promise<PlannedAccount> {
  const own = await ownName(context);
  const typed = !paidBy || oneself.test(paidBy) ? own : paidBy;
  if (!typed || nameWords(typed).length === 0) {
    const message = { de: "Geben Sie an, wer bezahlt hat.", en: "Enter the name of whoever paid." };
    refuse("payerNeeded", message, { field: "paidBy" });
  }
  const accounts = await privateAccounts(context);
  const holders = accounts.map(({ holder }) => ({ name: holder ?? "" }));
  const known = [...holders];
  for (const person of [...(await loadBusiness(context)).insiders, ...(own ? [{ name: own }] : [])])
    if (meantBy(person.name, known).length === 0) known.push(person);
  const holder = onlyOne(typed, known)?.name ?? typed;
  const id = crypto.randomUUID();
  return (
    accounts.find((account) => account.holder === holder) ?? {
      id,
      name: `Privat: ${holder}`,
      kind: "private",
      currency: "EUR",
      holder,
      isNew: true,
    }
  );
}

/** Before a transaction is entered on it. A repayment may be on a statement already. */
export async function readyAccount(context: Context, { isNew, ...account }: PlannedAccount): Promise<void> {
  if (isNew) await context.tx.insert(bankAccounts).values({ ...account, companyId: context.actor.companyId });
  if (account.holder) await sortForCreditor(context, account.holder);
}
