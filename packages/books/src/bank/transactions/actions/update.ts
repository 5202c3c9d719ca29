import {
  type ChangeLine,
  type Context,
  defineAction,
  field,
  plainForm,
  refuse,
  verbatim,
} from "@prokura/core";
import { type Transaction, transactions } from "@prokura/db";
import { eq } from "drizzle-orm";
import { bookkeepers } from "../../../audience";
import { inEuros } from "../../../paper/rounding";
import { readTransactionChange } from "../../../sentences/transactions";
import { vatPeriodField } from "../../../taxes/filing/period-field";
import { exchangeRate } from "../../../terms/figures";
import { accountRef, findAccount } from "../../accounts/find";
import { queueCategorising } from "../../categorising/queue";
import { countValued, setMonthRate } from "../../currency/month-rate";
import type { Linked } from "../../matching/matchable";
import { withoutReceipts } from "../../matching/receipt-values";
import { assign } from "../assign";
import { compareTransactions } from "../describer";
import { detailFields, eurosWith, findLinked, type Given, inputWith, knownIn, signed } from "../fields";
import { transactionField } from "../find";
import { aboutRow, outcomeOf, reportOn } from "../outcome";
import { partyKeyOf } from "../party-key";
import { restoreBooks } from "../revert";
import { transactionLabels as labels } from "../words";

const formIn = (currency: string) =>
  plainForm({
    ...detailFields(currency),
    monthRate: exchangeRate({
      label: labels.monthRate,
      help: {
        de: "Wie viel ein Euro in der Währung ist, laut den Umrechnungskursen des Bundesfinanzministeriums. Gilt für alle Umsätze des Monats ohne eigenen Wert.",
        en: "What one euro buys, by the conversion rates of the Federal Ministry of Finance. Holds for all of the month's transactions without a value of their own.",
      },
      forModel: "What one euro buys; values all of that month and currency. Never guess it",
      optional: true,
    }),
    withoutReceipt: field.text({
      label: labels.withoutReceipt,
      forModel: "The user's reason why there is no receipt; takes it off the list of missing ones",
      optional: true,
    }),
    vatPeriod: vatPeriodField(labels.vatPeriod),
  });

function valuesOf({ amount, euros, party, memo, ...transaction }: Transaction): Record<string, unknown> {
  const direction = amount < 0 ? "out" : "in";
  const texts = { party: party || null, memo: memo || null };
  return { ...transaction, ...texts, amount: Math.abs(amount), direction, euros: euros && Math.abs(euros) };
}

/** What the bank says of a transaction stays as it says it (§ 146(4) AO). */
const banksOwn = ["amount", "direction", "bookedOn", "memo", "account"];

const paysVat = ({ parts }: Transaction): boolean => parts.some(({ category }) => category === "vatPayments");

function fieldsFor(transaction: Transaction): ReturnType<typeof transactionField> {
  return formIn(transaction.currency)
    .view(valuesOf(transaction))
    .filter(({ path }) => path !== "vatPeriod" || paysVat(transaction))
    .filter(({ path }) =>
      path === "euros" || path === "monthRate"
        ? transaction.currency !== "EUR"
        : !transaction.importId || !banksOwn.includes(path),
    );
}

function requireChangeable(before: Linked, after: Transaction): void {
  const isMoved = (["amount", "bookedOn", "accountId"] as const).some((key) => before[key] !== after[key]);
  if (before.importId && (isMoved || before.memo !== after.memo)) {
    refuse("fromStatement", {
      de: "Betrag, Datum, Konto und Verwendungszweck stammen aus dem Kontoauszug und bleiben, wie die Bank sie nennt. Schreiben Sie eine Notiz dazu.",
      en: "Amount, date, account and memo come from the statement, and stay as the bank gives them. Add a note instead.",
    });
  }
  if (after.vatPeriod && after.vatPeriod !== before.vatPeriod && !paysVat(after)) {
    const message = {
      de: "Geben Sie dem Umsatz zuerst die Kategorie Umsatzsteuer.",
      en: "Give the transaction the category VAT first.",
    };
    refuse("paysNoVat", message, { field: "vatPeriod" });
  }
  if (before.matchedIds.length > 0 && (isMoved || (before.euros !== null && after.euros === null))) {
    refuse("paysDocument", {
      de: "Der Umsatz ist die Zahlung zu einer Rechnung. Heben Sie zuerst diese Zuordnung auf.",
      en: "The transaction is the payment of an invoice or bill. Take that match away first.",
    });
  }
}

/** One category follows a new amount. A split has to be made afresh. */
function partsFor(before: Transaction, amount: number): Pick<Transaction, "parts" | "status" | "reason"> {
  const { parts, status, reason } = before;
  const [only, another] = withoutReceipts(parts);
  if (amount === before.amount || !only) return { parts, status, reason };
  return another
    ? { parts: [], status: "open", reason: null }
    : { parts: [{ ...only, amount, tax: undefined }], status, reason };
}

/** A value that is typed in goes before the rate of the month. */
function valuation(
  before: Transaction,
  amount: number,
  euros: number | null,
  rate?: number,
): Pick<Transaction, "euros" | "monthRate"> {
  const isTyped =
    euros !== null && (Math.abs(euros) !== Math.abs(before.euros ?? 0) || before.monthRate === null);
  return rate && !isTyped ? { euros: inEuros(amount, rate), monthRate: rate } : { euros, monthRate: null };
}

async function plan(
  context: Context,
  given: Given,
): Promise<{ before: Linked; after: Transaction; rows: ChangeLine[]; newRate?: number }> {
  const before = await findLinked(context, given.transaction);
  const { currency, importId } = before;
  const told = formIn(currency).read(given, valuesOf(before));
  const { party = "", memo = "", note = null, withoutReceipt = null, bookedOn = before.bookedOn } = told;
  const keepsDirection = given.direction !== undefined || (told.amount ?? 0) > 0;
  const isSame = given.amount === undefined && given.direction === undefined;
  const amount = isSame ? before.amount : signed(told.amount, keepsDirection ? told.direction : undefined);
  const account = given.account ? await findAccount(context, String(given.account)) : undefined;
  if (account && account.currency !== currency) {
    const message = {
      de: `Das Konto lautet nicht auf ${currency}.`,
      en: `That account is not in ${currency}.`,
    };
    refuse("otherCurrency", message, { field: "account" });
  }
  const after = {
    ...before,
    ...{ amount, bookedOn, party, memo, note, withoutReceipt, ...partsFor(before, amount) },
    vatPeriod: told.vatPeriod ?? null,
    ...valuation(before, amount, eurosWith(amount, currency, told.euros), told.monthRate),
    accountId: account?.id ?? before.accountId,
    // The next statement will spell the party as this one did.
    partyKey: importId ? before.partyKey : partyKeyOf(party),
  };
  requireChangeable(before, after);
  const moved =
    after.accountId === before.accountId
      ? []
      : [{ label: labels.account, after: verbatim(account?.name ?? "") }];
  const newRate = told.monthRate === before.monthRate ? undefined : told.monthRate;
  const valued = newRate
    ? [
        {
          label: {
            de: `Umsätze in ${currency} zu diesem Kurs`,
            en: `Transactions in ${currency} at this rate`,
          },
          after: verbatim(String(await countValued(context, after, newRate))),
        },
      ]
    : [];
  return {
    before,
    after,
    newRate,
    rows: [...compareTransactions(before, after, currency), ...moved, ...valued],
  };
}

export const updateTransaction = defineAction({
  id: "transaction.update",
  label: { de: "Umsatz ändern", en: "Change a transaction" },
  summary: {
    de: "Angaben eines Umsatzes ändern, etwa Betrag, Datum, Gegenpartei oder Notiz",
    en: "Change a transaction's details, such as amount, date, counterparty or note",
  },
  instructions: "Give only what changes. An imported one keeps its amount, date, account and memo.",
  roles: bookkeepers,
  input: inputWith(formIn("EUR"), { account: accountRef.optional() }),
  async form(context, known) {
    const found = await knownIn(context, known);
    const blank = formIn("EUR")
      .view({})
      .filter(({ path }) => path !== "vatPeriod" && path !== "monthRate")
      .map((one) => ({ ...one, optional: true }));
    return [...transactionField(), ...(found ? fieldsFor(found) : blank)];
  },
  fromSentence: readTransactionChange,
  writes: true,
  risk: "low",
  confirmation: "confirm",
  revert: restoreBooks,

  async preview(context, given) {
    const { before, after, rows } = await plan(context, given);
    if (rows.length === 0)
      refuse("nothingChanged", { de: "Das ist schon so.", en: "That is how it is already." });
    return {
      title: { de: "Umsatz ändern", en: "Change the transaction" },
      rows: [aboutRow(before), ...rows],
      consequence: {
        de: "Ändert sich dadurch seine Buchung, wird sie storniert und neu gebucht.",
        en: "If this changes its ledger entry, that is reversed and posted afresh.",
      },
      fields: fieldsFor(after),
    };
  },

  async run(context, given) {
    const { before, after, newRate } = await plan(context, given);
    const { id, amount, euros, bookedOn, accountId, party, partyKey, memo, note, withoutReceipt } = after;
    await context.tx
      .update(transactions)
      .set({
        amount,
        euros,
        monthRate: after.monthRate,
        bookedOn,
        accountId,
        party,
        partyKey,
        memo,
        note,
        withoutReceipt,
        vatPeriod: after.vatPeriod,
      })
      .where(eq(transactions.id, id));
    if (newRate) await setMonthRate(context, after, newRate);
    else if (before.euros === null && euros !== null) await queueCategorising(context, { again: [partyKey] });
    return outcomeOf(
      context,
      await assign(context, [{ ...after, keepsVat: before.parts.every(({ vatBefore }) => !vatBefore) }]),
    );
  },

  report: (outcome) => reportOn({ de: "Umsatz geändert", en: "Transaction changed" }, outcome),
});
