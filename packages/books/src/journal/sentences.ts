import { type Context, dayOf, isRefusal, type Reading, type Sentence } from "@prokura/core";
import { periodKey } from "../periods/period";
import { takeNamedPeriod } from "../periods/read-period";
import { takeDay } from "../sentences/grammar/days";
import { takeAmount } from "../sentences/grammar/figures";
import { phrase, Scan, trimmed } from "../sentences/grammar/scan";
import { type Accounts, accountOption, findAccount, loadAccounts } from "./accounts";

const account = String.raw`(?:konto |account )?(\d{4})`;

const patterns = {
  reversal: phrase("storn~|revers~|cancel|lösch~|delete|remove"),
  entryNumber: phrase(String.raw`m-?(\d+)|(?:buchung|buchungssatz|entry) (?:nr\.? ?)?(\d+)`),
  debit: phrase(`(?:soll|debit|dr|belaste):? ${account}`),
  credit: phrase(`(?:haben|credit|cr|erkenne):? ${account}`),
  debitToCredit: phrase(`${account} an ${account}`),
  creditToDebit: phrase(`(?:von|from) ${account} (?:auf|nach|to) ${account}`),
  provision: phrase("~rückstellung~|provision"),
  release: phrase("auflös~|releas~"),
  privately: phrase(
    "privat|privately|personal card|own money|out of pocket|eigener tasche|ausgelegt|vorgestreckt",
  ),
  numbered: phrase(
    String.raw`(?:~konto|kontoblatt|account|ledger|gl) (?:für |for )?(\d{3,4})|(?!20[1-9]\d)(?<![\d.,])(\d{4})(?![.,]\d)`,
  ),
  named: phrase(`(?:~konto|kontoblatt) (?!für|vom|im|ansehen)(~)|(?:the|on|to) ((?:(?!the )~ )?~) account`),
  sought: phrase(String.raw`(?:über|for|of) (\d[\d.,]*[.,]\d{2,3})|([a-z]{1,3}-\d[\d-]*)`),
};

const kinds = {
  manual: phrase("manuell~|handbuchung~|manual"),
  payroll: phrase("lohnbuchung~|payroll"),
  reversals: phrase("storn~|reversals?"),
};

/** As the form's choice has it. */
function optionFor(accounts: Accounts, typed: string | undefined): string | undefined {
  try {
    return typed && accountOption(accounts, findAccount(accounts, typed)).value;
  } catch (error) {
    if (isRefusal(error)) return undefined;
    throw error;
  }
}

function sidesIn(scan: Scan): (string | undefined)[] {
  const pair = scan.takeAll(patterns.debitToCredit) ?? scan.takeAll(patterns.creditToDebit)?.reverse();
  const [debit, credit] = pair ?? [scan.take(patterns.debit), scan.take(patterns.credit)];
  if (debit || credit) return [debit, credit];
  if (scan.has(patterns.provision))
    return scan.has(patterns.release) ? ["provisions"] : [undefined, "provisions"];
  return [undefined, scan.has(patterns.privately) ? "private" : undefined];
}

/** "4930 an 1890, 45 Euro". The form asks for the rest. */
export async function readNewEntry(context: Context, { text }: Sentence): Promise<Reading> {
  const scan = new Scan(text);
  const reversed = scan.has(patterns.reversal) && scan.take(patterns.entryNumber);
  if (reversed) return { input: { reverse: `M-${reversed}` } };
  const accounts = await loadAccounts(context);
  const bookedOn = takeDay(scan, dayOf(new Date()));
  const [debitAccount, creditAccount] = sidesIn(scan).map((typed) => optionFor(accounts, typed));
  return { input: { bookedOn, debitAccount, creditAccount, amount: takeAmount(scan) }, needsForm: true };
}

export async function readEntryList(context: Context, { text }: Sentence): Promise<Reading> {
  const scan = new Scan(text);
  const [kind] = Object.entries(kinds).find(([, said]) => scan.has(said)) ?? [];
  const search = scan.take(patterns.sought);
  const number = scan.take(patterns.numbered);
  const period = takeNamedPeriod(scan, dayOf(new Date()));
  const name = trimmed(scan.take(patterns.named) ?? "");
  const isAccount = optionFor(await loadAccounts(context), name);
  return {
    input: {
      account: number ?? (isAccount ? name : undefined),
      period: period && periodKey(period),
      kind,
      search,
    },
  };
}
