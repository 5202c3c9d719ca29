import {
  type Choice,
  type Context,
  mentions,
  refuse,
  refuseAsNotFound,
  sameWords,
  typedText,
  verbatim,
} from "@prokura/core";
import { type BankAccount, bankAccounts, type MoneyKind } from "@prokura/db";
import { eq } from "drizzle-orm";
import { z } from "zod";
import { isKnownAs } from "./identity";

export const accountRef = z.string().trim().min(1).max(200).describe("Account's name or IBAN");

/** Oldest first, with those of people who paid privately. A company has a handful. */
export function everyAccount({ tx, actor }: Context): Promise<BankAccount[]> {
  return tx
    .select()
    .from(bankAccounts)
    .where(eq(bankAccounts.companyId, actor.companyId))
    .orderBy(bankAccounts.createdAt, bankAccounts.name, bankAccounts.id);
}

/** Those that hold the company's money. */
export async function allAccounts(context: Context): Promise<(BankAccount & { kind: MoneyKind })[]> {
  return (await everyAccount(context)).flatMap(({ kind, ...account }) =>
    kind === "private" ? [] : { ...account, kind },
  );
}

export async function privateAccounts(context: Context): Promise<BankAccount[]> {
  return (await everyAccount(context)).filter(({ kind }) => kind === "private");
}

/** The one account that an id, a name, an IBAN or its last digits mean. Anything less certain is refused with choices. */
export async function findAccount(context: Context, ref: string): Promise<BankAccount> {
  const typed = typedText(ref);
  const accounts = await everyAccount(context);
  if (z.guid().safeParse(typed).success)
    return accounts.find(({ id }) => id === typed.toLowerCase()) ?? refuseAsNotFound();
  const ways: ((account: BankAccount) => boolean)[] = [
    (account) => sameWords(account.name, typed) || isKnownAs(account, typed),
    ({ name, iban }) => mentions(name, typed) || (/^\d{4,}$/.test(typed) && !!iban?.endsWith(typed)),
  ];
  const fitting = ways.map((fits) => accounts.filter(fits)).find((some) => some.length > 0);
  if (fitting?.[0] && fitting.length === 1) return fitting[0];
  const details = { field: "account", choices: (fitting ?? accounts).map(accountChoice) };
  if (fitting) {
    const message = {
      de: `Zu „${typed}“ passen mehrere Konten. Welches meinen Sie?`,
      en: `Several accounts fit “${typed}”. Which one do you mean?`,
    };
    refuse("ambiguousAccount", message, details);
  }
  const message = {
    de: `Ein Konto „${typed}“ gibt es nicht. Wählen Sie ein vorhandenes, oder fügen Sie es zuerst hinzu.`,
    en: `There is no account “${typed}”. Choose one that there is, or add it first.`,
  };
  const page = {
    title: { de: "Zu den Konten", en: "Open the accounts" },
    url: context.url("/bank/accounts"),
  };
  refuse("unknownAccount", message, { ...details, page });
}

/** `Geschäftskonto · …3000 · USD`: enough to tell namesakes apart. */
export function accountChoice({ id, name, iban, number, currency }: BankAccount): Choice {
  const end = (iban ?? number)?.slice(-4);
  const parts = [name, end && !name.includes(end) && `…${end}`, currency !== "EUR" && currency];
  return { value: id, label: verbatim(parts.filter(Boolean).join(" · ")) };
}
