import {
  type ChangeLine,
  type Context,
  defineAction,
  type FieldView,
  pickField,
  plainForm,
  refuse,
  verbatim,
} from "@prokura/core";
import { type BankAccount, type Transaction, transactions } from "@prokura/db";
import { and, eq } from "drizzle-orm";
import { z } from "zod";
import { bookkeepers } from "../../../audience";
import { divided, type OwnPurpose } from "../../../categories";
import { ownPurposesOf } from "../../../chart/own";
import { askedOn } from "../../../invoices/issuing/as-shown";
import { readNewTransaction } from "../../../sentences/transactions";
import { takeNumbers } from "../../../take-numbers";
import { accountChoice, accountRef, allAccounts, findAccount } from "../../accounts/find";
import { vatOfPayee } from "../../categorising/core/by-founding";
import { queueCategorising } from "../../categorising/queue";
import { loadLinked } from "../../matching/load-linked";
import { attachSurely, matchSurely } from "../../matching/match-surely";
import { type PlannedAccount, payerFields, privateAccountOf, readyAccount } from "../../outlays/payer";
import { assign, setBy } from "../assign";
import { compareTransactions } from "../describer";
import { detailFields, eurosWith, signed } from "../fields";
import { outcomeOf, reportOn, teach } from "../outcome";
import { businessShareField, loadTaxStatus, partOf, vatField } from "../parts";
import { partyKeyOf } from "../party-key";
import { purposeField } from "../purpose-field";
import { restoreBooks } from "../revert";
import { transactionLabels, transactionLine } from "../words";

const formIn = (currency: string, own?: OwnPurpose[]) =>
  plainForm({
    ...detailFields(currency),
    category: { ...purposeField(own), optional: true },
    vat: vatField,
    businessShare: businessShareField,
    ...payerFields,
  });

type Given = Record<string, unknown> & { account?: string | null };
type Entered = Pick<Transaction, "amount" | "euros" | "bookedOn" | "party" | "memo" | "note" | "parts">;

interface Plan {
  account: PlannedAccount;
  entered: Entered;
  keepsVat: boolean;
}

function refuseAsBoth(): never {
  const message = {
    de: "Was privat bezahlt wurde, läuft über kein Konto des Unternehmens. Lassen Sie das Konto leer.",
    en: "What was paid privately goes through no account of the business. Leave the account empty.",
  };
  refuse("notPaidPrivately", message, { field: "account" });
}

async function accountFor(context: Context, given: Given): Promise<PlannedAccount> {
  const named = given.account ? await findAccount(context, given.account) : undefined;
  const { paidPrivately, paidBy } = plainForm(payerFields).read(given);
  if (named) return (paidPrivately || paidBy) && named.kind !== "private" ? refuseAsBoth() : named;
  if (paidPrivately || paidBy) return privateAccountOf(context, paidBy);
  const cashBox = (await allAccounts(context)).find(
    ({ kind, currency }) => kind === "cash" && currency === "EUR",
  );
  return (
    cashBox ?? {
      id: crypto.randomUUID(),
      name: "Kasse",
      kind: "cash",
      currency: "EUR",
      holder: null,
      isNew: true,
    }
  );
}

async function plan(context: Context, given: Given): Promise<Plan> {
  const account = await accountFor(context, given);
  const told = formIn(account.currency, await ownPurposesOf(context)).read(given);
  const { category, vat, businessShare, party = "", memo = "", note = null } = told;
  const amount = signed(told.amount, told.direction ?? (account.kind === "private" ? "out" : undefined));
  if (businessShare !== undefined && !category) {
    const message = {
      de: "Ein betrieblicher Anteil braucht eine Kategorie.",
      en: "A business share needs a category.",
    };
    refuse("categoryNeeded", message, { field: "category" });
  }
  const tax = await loadTaxStatus(context);
  const entered = {
    ...{ amount, party, memo, note },
    euros: eurosWith(amount, account.currency, told.euros),
    bookedOn: told.bookedOn ?? (await askedOn(context)),
    parts: category
      ? divided([
          partOf(tax, {
            amount,
            ...category,
            vat: vat ?? vatOfPayee(category.category, party),
            businessShare,
          }),
        ])
      : [],
  };
  return { account, entered, keepsVat: vat !== undefined };
}

async function rowsFor({ tx }: Context, { account, entered }: Plan): Promise<ChangeLine[]> {
  const { accountId, amount, bookedOn } = transactions;
  const isSame = and(eq(accountId, account.id), eq(amount, entered.amount), eq(bookedOn, entered.bookedOn));
  const [twin] = await tx.select().from(transactions).where(isSame).limit(1);
  const { name, currency, isNew } = account;
  const rows = [
    {
      label: transactionLabels.account,
      after: isNew ? { de: `${name} (neu)`, en: `${name} (new)` } : verbatim(name),
    },
    ...compareTransactions({}, entered, currency),
    twin && {
      label: { de: "Vielleicht schon erfasst", en: "May be there already" },
      after: verbatim(transactionLine(twin)),
    },
  ];
  return rows.filter((row) => row !== undefined);
}

async function enter(context: Context, { account, entered, keepsVat }: Plan): Promise<{ id: string }> {
  const { parts, ...values } = entered;
  const id = crypto.randomUUID();
  await context.tx.insert(transactions).values({
    ...values,
    id,
    companyId: context.actor.companyId,
    number: await takeNumbers(context, "transaction"),
    accountId: account.id,
    currency: account.currency,
    partyKey: partyKeyOf(values.party),
  });
  if (parts.length > 0)
    await teach(context, await assign(context, [{ id, parts, keepsVat, ...setBy(context) }]));
  else await queueCategorising(context);
  return { id };
}

function accountField(accounts: BankAccount[], chosen: string | null): FieldView[] {
  const account = pickField("account", transactionLabels.account, accounts.map(accountChoice), chosen);
  const help = { de: "Leer für Bargeld.", en: "Leave empty for cash." };
  return accounts.length > 0 ? [{ ...account, optional: true, help }] : [];
}

export const createTransaction = defineAction({
  id: "transaction.create",
  label: { de: "Umsatz erfassen", en: "Enter a transaction" },
  summary: {
    de: "Einen Umsatz von Hand erfassen, etwa eine Barzahlung oder eine privat bezahlte Ausgabe",
    en: "Enter a transaction by hand, such as a cash payment or an expense paid privately",
  },
  instructions:
    "Not for the payment of an invoice or bill: use its mark_paid. Leave out account for cash or if paid privately, and category if unsure.",
  roles: bookkeepers,
  input: z.strictObject({
    account: z.preprocess((given) => given || undefined, accountRef.optional()).optional(),
    ...(formIn("EUR").input as z.ZodObject).shape,
  }) as z.ZodType<Given>,
  async form(context) {
    const accounts = await allAccounts(context);
    const isForeign = accounts.some(({ currency }) => currency !== "EUR");
    return [
      ...formIn("EUR", await ownPurposesOf(context))
        .view({})
        .filter(({ path }) => path !== "euros" || isForeign),
      ...accountField(accounts, null),
    ];
  },
  fromSentence: readNewTransaction,
  writes: true,
  risk: "low",
  confirmation: "confirm",
  revert: restoreBooks,

  async preview(context, given) {
    const planned = await plan(context, given);
    const { read, view } = formIn(planned.account.currency, await ownPurposesOf(context));
    return {
      title: { de: "Umsatz erfassen", en: "Enter the transaction" },
      rows: await rowsFor(context, planned),
      consequence:
        planned.entered.parts.length > 0
          ? {
              de: "Der Umsatz wird gebucht. Prokura bewegt kein Geld.",
              en: "The transaction is booked. Prokura moves no money.",
            }
          : {
              de: "Gebucht wird der Umsatz, sobald er eine Kategorie oder eine Rechnung hat.",
              en: "The transaction is booked once it has a category, an invoice or a bill.",
            },
      fields: [
        ...view(read(given)).filter(({ path }) => path !== "euros" || planned.account.currency !== "EUR"),
        ...accountField(
          await allAccounts(context),
          given.account && !planned.account.holder ? planned.account.id : null,
        ),
      ],
    };
  },

  async run(context, given) {
    const planned = await plan(context, given);
    await readyAccount(context, planned.account);
    const made = [await enter(context, planned)];
    // No statement will show that it pays a bill, whose cost is booked already.
    if (planned.account.kind === "private") await matchSurely(context, made);
    else await attachSurely(context, await loadLinked(context, made));
    return outcomeOf(context, made);
  },

  report: (outcome) => reportOn({ de: "Umsatz erfasst", en: "Transaction entered" }, outcome),
});
