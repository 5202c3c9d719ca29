import {
  type Cents,
  type ChangeLine,
  type Context,
  field,
  plainForm,
  refuseAsNotFound,
  sum,
  type Text,
} from "@prokura/core";
import type { ManualEntry, OwnEntryKind } from "@prokura/db";
import { joined } from "../bank/list/words";
import { accountNumberText } from "../chart/standard";
import { grouped } from "../grouped";
import { isSelected } from "../ledger/selection";
import type { Period } from "../periods/period";
import { atField } from "../periods/read-period";
import { itemName } from "../reports/items/words";
import { accountTitles } from "../reports/places";
import { loadScope } from "../reports/scope";
import { type Accounts, accountLabel, accountOf, findAccount, loadAccounts, type Named } from "./accounts";
import { effectsOf } from "./entry-rows";
import { entriesOfSource, type JournalEntry, postedAfter, readEntries } from "./read-entries";
import { postManualEntry } from "./rules";
import { type Balances, balanceOn, balancesOf, selectionOf } from "./sheet";
import { entriesWithIds } from "./store";
import { journalLabels } from "./words";

export const filterForm = plainForm({
  account: field.text({
    label: journalLabels.account,
    forModel: "A name, a category or an SKR number",
    maxLength: 200,
    optional: true,
  }),
  search: field.text({
    label: { de: "Suche", en: "Search" },
    forModel: "Words, a document's number or an amount",
    maxLength: 100,
    optional: true,
  }),
  kind: field.choice({
    label: { de: "Art", en: "Kind" },
    options: {
      manual: { label: { de: "Manuell", en: "Manual" } },
      payroll: { label: { de: "Lohn", en: "Payroll" } },
      reversals: { label: { de: "Stornos", en: "Reversals" } },
    },
    optional: true,
  }),
});

/** A debit is positive. */
export interface ShownEntry extends Pick<JournalEntry, "entry" | "day" | "path" | "isReversed"> {
  name: Text;
  text: string;
  lines: { number: string; account: Text; amount: Cents }[];
  /** On an account's sheet: what it adds to the account. */
  amount?: Cents;
  /** The account's balance after it, unless a filter hides entries. */
  balance?: Cents;
}

export interface JournalView {
  accounts: Accounts;
  period: Period;
  sheet?: Balances & { account: Named; title: Text };
  entries: ShownEntry[];
  next?: string;
}

function shownEntry(accounts: Accounts, found: JournalEntry): ShownEntry {
  const { entry, day, path, isReversed, party, memo } = found;
  const placed = found.lines.map((line) => ({ on: accountOf(accounts, line), amount: line.amount }));
  const lines = [
    ...grouped(placed, ({ on, amount }) => `${on.numbers.skr03} ${amount > 0}`).values(),
  ].flatMap((same) =>
    same.slice(0, 1).map(({ on }) => ({
      number: accountNumberText(on.numbers[accounts.chart]),
      account: accountLabel(accounts, on),
      amount: sum(same.map(({ amount }) => amount)),
    })),
  );
  const name = joined([itemName(found), isReversed && { de: "(storniert)", en: "(later reversed)" }], " ");
  return { entry, day, path, isReversed, name, text: [party, memo].filter(Boolean).join(" · "), lines };
}

/** The journal, or with an account its sheet. By default for the current fiscal year. */
export async function viewJournal(
  context: Context,
  given: Record<string, unknown> & { period?: string; after?: string },
  size: number,
): Promise<JournalView> {
  const { account: typed, search, kind } = filterForm.read(given);
  const [accounts, scope] = [await loadAccounts(context), await loadScope(context, given.period)];
  const { period } = scope;
  const account = typed ? atField("account", () => findAccount(accounts, typed)) : undefined;
  const selection = account && selectionOf(account);
  const page = await readEntries(context, { period, selection, kind, search }, { size, after: given.after });
  const view = { accounts, period, next: page.next };
  if (!account || !selection)
    return { ...view, entries: page.entries.map((one) => shownEntry(accounts, one)) };

  const newest = search || kind ? undefined : page.entries[0];
  let running =
    newest &&
    (await balanceOn(context, account, scope, newest.day)) - (await postedAfter(context, selection, newest));
  const entries = page.entries.map((one): ShownEntry => {
    const amount = sum(one.lines.filter((line) => isSelected(line, selection)).map((line) => line.amount));
    const balance = running;
    if (running !== undefined) running -= amount;
    return { ...shownEntry(accounts, one), amount, balance };
  });
  const title = account.isGeneral ? accountTitles[account.account] : accountLabel(accounts, account);
  return { ...view, entries, sheet: { account, title, ...(await balancesOf(context, account, scope)) } };
}

/** Refuses where no such record has ever posted anything. */
export async function shownEntriesOf(
  context: Context,
  kind: OwnEntryKind,
  id: string,
): Promise<ShownEntry[]> {
  const [accounts, found] = [await loadAccounts(context), await entriesOfSource(context, id)];
  if (found[0]?.kind !== kind) refuseAsNotFound();
  return found.map((one) => shownEntry(accounts, one));
}

/** Without `entry` once it has been undone. What it posted stays. */
export async function viewManualEntry(
  context: Context,
  id: string,
): Promise<{ entry?: ManualEntry; effects: ChangeLine[]; entries: ShownEntry[] }> {
  const [entry] = await entriesWithIds(context, [id]);
  const entries = await shownEntriesOf(context, "manual", id);
  const postings = entry && !entry.isReversed && postManualEntry(entry.bookedOn, entry.lines);
  return { entry, entries, effects: postings ? effectsOf(await loadAccounts(context), postings) : [] };
}
