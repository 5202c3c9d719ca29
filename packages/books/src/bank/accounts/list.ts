import { defineAction, noInput, verbatim } from "@prokura/core";
import { formatMoney } from "../../paper/money";
import { readOutlays } from "../outlays/read";
import { readBalances } from "./balances";
import { balanceBasis } from "./words";

const none = {
  de: "Es gibt noch kein Konto. Mit dem ersten Kontoauszug wird es angelegt.",
  en: "There is no account yet. The first statement adds one.",
};

export const listAccounts = defineAction({
  id: "bank.list_accounts",
  label: { de: "Konten ansehen", en: "Look at the accounts" },
  summary: {
    de: "Die Bankkonten, Kassen und Zahlungskonten mit ihrem Kontostand anzeigen",
    en: "Show the bank, cash and payment accounts with their balances",
  },
  instructions:
    "Balances are not live: give each with its basis. Also says who is owed what for paying privately.",
  input: noInput,
  writes: false,
  async run(context) {
    const accounts = (await readBalances(context)).map((account) => {
      const { name, kind, iban, currency, balance, transactions } = account;
      return {
        name,
        kind,
        iban: iban ?? undefined,
        currency,
        balance: balance / 100,
        basis: balanceBasis(account),
        transactions,
      };
    });
    const people = (await readOutlays(context)).map(({ name, standing, amount }) => ({
      name,
      standing,
      amount: amount / 100,
    }));
    return {
      accounts,
      ...(people.length > 0 && { paidPrivately: people }),
      url: context.url("/bank/accounts"),
    };
  },
  report: ({ accounts, paidPrivately = [], url }) => ({
    title: { de: "Konten", en: "Accounts" },
    url,
    rows: [
      ...accounts.map(({ name, basis, balance, currency }) => ({
        label: verbatim(name),
        detail: basis,
        value: verbatim(formatMoney(Math.round(balance * 100), currency)),
      })),
      ...paidPrivately.map(({ name, standing, amount }) => ({
        label: name,
        detail: standing,
        value: verbatim(formatMoney(Math.round(amount * 100))),
      })),
    ],
    remarks: accounts.length === 0 ? [none] : [],
  }),
});
