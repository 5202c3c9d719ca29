import { type AccountView, accountKindWords, addedBy, formatAccountId, periodInWords } from "@prokura/books";
import { formatMoney } from "@prokura/books/paper";
import { localize, type Text } from "@prokura/core";
import type { ReactNode } from "react";
import { signedMoney } from "@/bank/words";
import { currentLocale, translator } from "@/server/locale";
import { AccountChoice } from "./account-choice";

const checks = {
  true: {
    tone: "text-good",
    de: "Die Umsätze passen zu den Kontoständen der Datei.",
    en: "The transactions fit the file's balances.",
  },
  false: {
    tone: "text-warn",
    de: "Die Umsätze passen nicht zu den Kontoständen der Datei.",
    en: "The transactions do not fit the file's balances.",
  },
  undefined: {
    tone: "text-muted",
    de: "Die Datei nennt zu wenige Kontostände, um sie zu prüfen.",
    en: "The file states too few balances to check it by.",
  },
};

export async function AccountCard({
  account,
  mayChoose,
}: {
  account: AccountView;
  mayChoose: boolean;
}): Promise<ReactNode> {
  const [t, locale] = await Promise.all([translator(), currentLocale()]);
  const { accountId, isNew, statedId, currency, period, tally, opening, closing, choices, paidWith } =
    account;
  const name =
    accountId || isNew ? account.name : t({ de: "Konto noch offen", en: "Account not chosen yet" });
  const balance = (cents?: number): string | undefined =>
    cents === undefined ? cents : formatMoney(cents, currency);
  const moved = (cents: number): string | undefined => (cents ? signedMoney(cents, currency) : undefined);
  const facts: [Text, string | undefined][] = [
    [{ de: "Neue Umsätze", en: "New transactions" }, addedBy(tally).toLocaleString("de")],
    [{ de: "Neue Eingänge", en: "New money in" }, moved(tally.moneyIn)],
    [{ de: "Neue Ausgänge", en: "New money out" }, moved(tally.moneyOut)],
    [{ de: "Anfangssaldo", en: "Opening balance" }, balance(opening)],
    [{ de: "Endsaldo", en: "Closing balance" }, balance(closing)],
  ];
  const about = [
    paidWith &&
      paidWith !== "cash" &&
      paidWith !== "private" &&
      t({ de: `Laut Liste „${paidWith}“`, en: `“${paidWith}” in the list` }),
    isNew && account.kind !== "private" && t({ de: "Neues Konto", en: "New account" }),
    formatAccountId(statedId),
    period && t(periodInWords(period)),
  ];
  const check = checks[`${account.isBalanced}`];
  const kinds = Object.entries(accountKindWords).map(([value, label]) => ({ value, label: t(label) }));
  return (
    <div className="card mt-4">
      <h3 className="font-semibold">{name}</h3>
      <p className="hint">{about.filter(Boolean).join(" · ")}</p>
      <dl className="mt-3 grid @2xl:grid-cols-5 @md:grid-cols-3 grid-cols-2 gap-x-4 gap-y-2">
        {facts
          .filter(([, value]) => value)
          .map(([label, value]) => (
            <div key={label.en}>
              <dt className="hint">{t(label)}</dt>
              <dd className="whitespace-nowrap font-medium">{value}</dd>
            </div>
          ))}
      </dl>
      {paidWith === undefined && <p className={`mt-3 text-sm ${check.tone}`}>{t(check)}</p>}
      {mayChoose && choices && (
        <AccountChoice key={`${accountId} ${name}`} {...localize(account, locale)} kinds={kinds} />
      )}
    </div>
  );
}
