import { type Context, defineAction, refuse, restoreRows, sameWords, verbatim } from "@prokura/core";
import { type BankAccount, bankAccounts, type MoneyKind } from "@prokura/db";
import { bookkeepers } from "../../audience";
import { sortForNewAccount } from "../categorising/sort-again";
import { allAccounts } from "./find";
import { accountForm } from "./form";
import { isKnownAs } from "./identity";
import { accountKindWords } from "./words";

type NewAccount = Pick<BankAccount, "name" | "currency"> & { kind: MoneyKind; iban?: string; bic?: string };

async function readAccount(context: Context, given: Record<string, unknown>): Promise<NewAccount> {
  const { name, kind = "bank", currency = "EUR", iban, bic } = accountForm.read(given);
  if (!name)
    refuse(
      "nameNeeded",
      { de: "Geben Sie dem Konto einen Namen.", en: "Give the account a name." },
      { field: "name" },
    );
  const accounts = await allAccounts(context);
  const twin = accounts.find((other) => iban && other.currency === currency && isKnownAs(other, iban));
  if (twin) {
    const message = {
      de: `Dieses Konto gibt es schon, als „${twin.name}“.`,
      en: `This account is there already, as “${twin.name}”.`,
    };
    refuse("accountExists", message, { field: "iban" });
  }
  if (accounts.some((other) => sameWords(other.name, name))) {
    const message = {
      de: `Ein Konto „${name}“ gibt es schon. Wählen Sie einen anderen Namen.`,
      en: `There is already an account “${name}”. Choose another name.`,
    };
    refuse("nameTaken", message, { field: "name" });
  }
  return { name, kind, currency, iban, bic };
}

export const addAccount = defineAction({
  id: "bank.add_account",
  label: { de: "Konto hinzufügen", en: "Add an account" },
  summary: {
    de: "Ein Bankkonto, eine Kasse oder ein Zahlungskonto wie PayPal oder Stripe hinzufügen",
    en: "Add a bank account, cash box or payment account such as PayPal or Stripe",
  },
  instructions:
    "It connects to no bank: transactions come from statements, and importing one adds its account.",
  roles: bookkeepers,
  input: accountForm.input,
  form: async () => accountForm.view({}),
  writes: true,
  risk: "low",
  confirmation: "confirm",
  revert: restoreRows,

  async preview(context, given) {
    return {
      title: { de: "Konto hinzufügen", en: "Add the account" },
      rows: accountForm.compare({}, await readAccount(context, given)),
      consequence: {
        de: "Prokura verbindet sich nicht mit der Bank. Umsätze kommen aus Kontoauszügen, oder Sie erfassen sie von Hand.",
        en: "Prokura does not connect to the bank. Transactions come from statements, or you enter them by hand.",
      },
      fields: accountForm.view(accountForm.read(given)),
    };
  },

  async run(context, given) {
    const [id, account] = [crypto.randomUUID(), await readAccount(context, given)];
    await context.tx.insert(bankAccounts).values({ ...account, id, companyId: context.actor.companyId });
    await sortForNewAccount(context);
    return { id, ...account, url: context.url("/bank/accounts") };
  },
  report: ({ name, kind, url }) => ({
    title: { de: "Konto hinzugefügt", en: "Account added" },
    url,
    rows: [{ label: accountKindWords[kind], value: verbatim(name) }],
  }),
});
