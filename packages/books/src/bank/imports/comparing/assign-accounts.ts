import { type Context, sameWords } from "@prokura/core";
import { type BankAccount, type ImportSection, importSections, statementLayouts } from "@prokura/db";
import { and, eq } from "drizzle-orm";
import { grouped } from "../../../grouped";
import { everyAccount } from "../../accounts/find";
import { isKnownAs } from "../../accounts/identity";
import { providerOf } from "../../accounts/provider";
import { sectionsOf } from "../find";
import { isList, isPlainSource, sourceFor } from "../lists/sources";

type Choice = Pick<ImportSection, "accountId" | "isNew"> & Partial<Pick<ImportSection, "name" | "kind">>;

export function statedAccount(
  { statedId, currency }: ImportSection,
  accounts: BankAccount[],
): BankAccount | undefined {
  const fitting = accounts.filter((one) => statedId && one.currency === currency && isKnownAs(one, statedId));
  return fitting.length === 1 ? fitting[0] : undefined;
}

/** Those that a person may choose. Rows never go to an account that has another IBAN or number than their file. */
export function possibleAccounts(section: ImportSection, accounts: BankAccount[]): BankAccount[] {
  const { statedId, currency } = section;
  const mayBe = (one: BankAccount): boolean =>
    !statedId || !(one.iban ?? one.number) || isKnownAs(one, statedId);
  return accounts.filter(
    (one) => one.currency === currency && mayBe(one) && (one.kind !== "private" || isList(section)),
  );
}

/** By the file, else by the person, else as last time. A new account is only assumed where no other could be meant. */
function choiceFor(section: ImportSection, accounts: BankAccount[], remembered?: string): Choice {
  if (isList(section)) return sourceFor(section, accounts, remembered);
  const stated = statedAccount(section, accounts);
  if (stated) return { accountId: stated.id, isNew: false };
  const possible = possibleAccounts(section, accounts);
  const chosen = section.isChosen ? section.accountId : !section.statedId && remembered;
  if (section.isChosen && section.isNew) return { accountId: null, isNew: true };
  if (chosen && possible.some(({ id }) => id === chosen)) return { accountId: chosen, isNew: false };
  const own = possible.filter((one) => section.provider && providerOf(one) === section.provider);
  if (own[0]) return { accountId: own.length === 1 ? own[0].id : null, isNew: false };
  const mayBeMeant = (one: BankAccount): boolean =>
    !providerOf(one) &&
    (section.statedId || section.provider ? one.kind === section.kind : one.kind !== "cash");
  return { accountId: null, isNew: !possible.some(mayBeMeant) };
}

/** People name an account by its name, so no two share one. */
function freeName(wanted: string, taken: string[], count = 1): string {
  const name = count > 1 ? `${wanted} (${count})` : wanted;
  return taken.some((other) => sameWords(other, name)) ? freeName(wanted, taken, count + 1) : name;
}

export async function assignAccounts(context: Context, importId: string): Promise<ImportSection[]> {
  const { tx } = context;
  const accounts = await everyAccount(context);
  const names = accounts.map(({ name }) => name);
  const layouts = await tx.select().from(statementLayouts);
  for (const [key, [section]] of grouped(
    await sectionsOf(context, importId),
    ({ accountKey }) => accountKey,
  )) {
    if (!section) continue;
    const remembered = layouts.find(({ key }) => key === section.layoutKey)?.accounts[section.currency];
    const choice = choiceFor(section, accounts, remembered);
    const name = choice.isNew ? freeName(choice.name ?? section.name, names) : section.name;
    if (choice.isNew) names.push(name);
    await tx
      .update(importSections)
      .set({ ...choice, name })
      .where(and(eq(importSections.importId, importId), eq(importSections.accountKey, key)));
  }
  return sectionsOf(context, importId);
}

/** The sections of each account that their rows go to. */
export function byAccount(sections: ImportSection[]): ImportSection[][] {
  const keyOf = (one: ImportSection): string =>
    one.accountId ?? (isList(one) && one.isNew && isPlainSource(one.kind) ? one.kind : one.accountKey);
  return [...grouped(sections, keyOf).values()];
}
