import { type Choice, type Context, sameWords } from "@prokura/core";
import type { BankAccount, ImportSection } from "@prokura/db";
import { accountChoice } from "../../accounts/find";
import { privateAccountOf, readyAccount } from "../../outlays/payer";

// Where the money of an expense list came from. Each word under "paid with" is a section of its own.

type Target = Pick<ImportSection, "accountId" | "isNew"> & Partial<Pick<ImportSection, "name" | "kind">>;

export const isList = ({ format }: Pick<ImportSection, "format">): boolean => format === "list";

/** They need no account to exist yet. */
export const plainSources = {
  cash: { name: "Kasse", label: { de: "Bar aus der Kasse", en: "In cash, from the cash box" } },
  private: { name: "Privat bezahlt", label: { de: "Privat bezahlt, von mir", en: "Paid privately, by me" } },
};

export type PlainSource = keyof typeof plainSources;

export const isPlainSource = (word: string): word is PlainSource => Object.hasOwn(plainSources, word);

const keyStart = "list ";

export function sourceSection(
  layoutKey: string,
  word = "",
): Pick<ImportSection, "format" | "layoutKey" | "accountKey" | "name" | "kind"> {
  const key = word.toLowerCase();
  return {
    format: "list",
    layoutKey: `${layoutKey} ${key}`,
    accountKey: keyStart + key,
    name: word || "Konto",
    kind: "bank",
  };
}

/** Empty where the list does not say. */
export const paidWith = ({ accountKey }: ImportSection): string => accountKey.slice(keyStart.length);

export function plainTarget(kind: PlainSource, accounts: readonly BankAccount[]): Target {
  const box = accounts.find((one) => kind === "cash" && one.kind === kind && one.currency === "EUR");
  return box
    ? { accountId: box.id, isNew: false }
    : { accountId: null, isNew: true, name: plainSources[kind].name, kind };
}

/** By the person, else as last time, else by the list's own word. Nothing else is assumed. */
export function sourceFor(
  section: ImportSection,
  accounts: readonly BankAccount[],
  remembered?: string,
): Target {
  if (section.isChosen && section.isNew) return { accountId: null, isNew: true };
  const word = paidWith(section);
  const known =
    accounts.find(({ id }) => id === (section.isChosen ? section.accountId : remembered)) ??
    accounts.find(({ name, currency }) => word && currency === "EUR" && sameWords(name, word));
  if (known) return { accountId: known.id, isNew: false };
  return isPlainSource(word) ? plainTarget(word, accounts) : { accountId: null, isNew: false };
}

export function sourceChoices(accounts: readonly BankAccount[]): Choice[] {
  const inEuros = accounts.filter(({ currency }) => currency === "EUR");
  const plain = Object.entries(plainSources).map(([value, { label }]) => ({ value, label }));
  const hasCashBox = inEuros.some(({ kind }) => kind === "cash");
  return [...inEuros.map(accountChoice), ...plain.filter(({ value }) => value !== "cash" || !hasCashBox)];
}

/** That of whoever commits the import. */
export async function ownPrivateAccount(context: Context): Promise<string> {
  const account = await privateAccountOf(context);
  await readyAccount(context, account);
  return account.id;
}
