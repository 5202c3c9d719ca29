import {
  type Cents,
  type Context,
  field,
  formatEuros,
  inputShape,
  isRefusal,
  plainForm,
  Refusal,
  refuse,
  sum,
  type Text,
} from "@prokura/core";
import type { ManualLine, Vat } from "@prokura/db";
import { z } from "zod";
import { checkedVat, loadTaxStatus, partOf, type TaxStatus, vatField } from "../bank/transactions/parts";
import { categories, vats, vatsFor } from "../categories";
import { atField } from "../periods/read-period";
import { type Accounts, findAccount, isCategory, type Named } from "./accounts";
import { refuseIfKeptElsewhere } from "./kept-elsewhere";
import { isPartlyPaid, isUnpaid, totalOn } from "./rules";
import { journalLabels } from "./words";

export const mostLines = 200;

export const lineVat: typeof vatField = {
  ...vatField,
  help: {
    de: "Nur wenn Umsatzsteuer entsteht oder eine Rechnung Vorsteuer ausweist.",
    en: "Only where VAT arises, or an invoice shows input tax.",
  },
  schema: {
    ...vatField.schema,
    description: "vat19, vat7: the amount is gross; the last four: reverse charge",
  },
};

const lineFields = {
  account: field.text({ label: journalLabels.account, maxLength: 200 }),
  debit: field.money({ label: journalLabels.debit }),
  credit: field.money({ label: journalLabels.credit }),
  vat: lineVat,
};
const lineForm = plainForm(lineFields);

export const linesInput = z.array(z.strictObject(inputShape(lineFields))).max(mostLines);

/** A line with its account found, and how a refusal points to it. */
export interface GivenLine {
  account: Named;
  amount: Cents;
  vat?: Vat;
  at<Value>(read: () => Value, about?: "vat"): Value;
}

const refuseLines = (code: string, message: Text): never => refuse(code, message, { field: "lines" });

function inLine(number: number): GivenLine["at"] {
  return (read) => {
    try {
      return read();
    } catch (error) {
      if (!isRefusal(error)) throw error;
      throw new Refusal(
        error.problems.map(({ message: { de, en }, ...problem }) => ({
          ...problem,
          field: "lines",
          message: { de: `Zeile ${number}: ${de}`, en: `Line ${number}: ${en}` },
        })),
      );
    }
  };
}

/** Empty lines are passed over. */
export function listedLines(accounts: Accounts, given: z.infer<typeof linesInput>): GivenLine[] {
  return given.flatMap((line, index) => {
    const at = inLine(index + 1);
    return at((): GivenLine[] => {
      const { account, debit = 0, credit = 0, vat } = lineForm.read(line);
      if (!account && debit + credit === 0) return [];
      if (!account) refuse("accountNeeded", { de: "Das Konto fehlt.", en: "The account is missing." });
      if (debit > 0 === credit > 0) {
        refuse("oneSideNeeded", {
          de: "Geben Sie einen Betrag im Soll oder im Haben an, nicht in beiden.",
          en: "Give an amount as a debit or as a credit, and not as both.",
        });
      }
      return [{ account: findAccount(accounts, account), amount: debit - credit, vat, at }];
    });
  });
}

const bearsVat = ({ account }: Named): boolean => isCategory(account) && Boolean(categories[account].vat);

/** "Debit this, credit that". The VAT belongs to whichever account can bear it. */
export function pairOfLines(
  accounts: Accounts,
  given: { debitAccount: string; creditAccount: string; amount: Cents; vat?: Vat },
): GivenLine[] {
  const lines = (["debitAccount", "creditAccount"] as const).map(
    (name): GivenLine => ({
      account: atField(name, () => findAccount(accounts, given[name])),
      amount: name === "debitAccount" ? given.amount : 0 - given.amount,
      at: (read, about) => atField(about ?? name, read),
    }),
  );
  const taxed = lines.filter(({ account }) => bearsVat(account));
  for (const line of taxed.length > 0 ? taxed : lines) line.vat = given.vat;
  return lines;
}

/** An automatic account, such as 8400, says its VAT by itself. */
function impliedVat({ taxCase, rate }: Named): Vat | undefined {
  if (taxCase === "boughtEuGoods") return rate === 7 ? "euGoods7" : "euGoods19";
  return taxCase && (rate === 19 ? "vat19" : rate === 7 ? "vat7" : "none");
}

function vatOf({ account, vat: given }: GivenLine, status: TaxStatus, unpaid: boolean): Vat | undefined {
  const implied = impliedVat(account);
  if (given && implied && given !== implied) {
    refuse("vatUnsuited", {
      de: `„${vats[given].title.de}“ passt nicht zum Konto „${account.title.de}“.`,
      en: `“${vats[given].title.en}” does not go with the account “${account.title.en}”.`,
    });
  }
  const vat = given ?? implied;
  if (account.account === "importVat") return vat ?? "none";
  if (account.account !== "sales") return vat === "none" ? undefined : vat;
  const isInNoReturn = unpaid || !(account.isGeneral || account.ownId || implied);
  if (isInNoReturn) return vat === "none" ? undefined : vat;
  if (vat || status.smallBusiness) return vat ?? "none";
  refuse(
    "vatNeeded",
    { de: "Welche Umsatzsteuer enthält dieser Umsatz?", en: "Which VAT does this sale include?" },
    { choices: vatsFor("sales").map((value) => ({ value, label: vats[value].title })) },
  );
}

function checkedLine(context: Context, line: GivenLine, status: TaxStatus, unpaid: boolean): ManualLine {
  const { account: named, amount, at } = line;
  // Both have one number, and a payment that is categorised as a transfer is on the second.
  const account = named.account === "moneyInTransit" ? "transfer" : named.account;
  at(() => {
    refuseIfKeptElsewhere(context, named);
    if (isCategory(account)) checkedVat(status, account);
  });
  const plain = { account, amount, ...(named.ownId && { own: { id: named.ownId, name: named.title.de } }) };
  return at((): ManualLine => {
    const vat = vatOf(line, status, unpaid);
    if (!vat) return plain;
    if (!isCategory(account)) {
      refuse("vatUnsuited", {
        de: `Auf „${named.title.de}“ gibt es keine Umsatzsteuer.`,
        en: `“${named.title.en}” bears no VAT.`,
      });
    }
    // Whether its tax is due yet would depend on a payment, which only an invoice keeps track of.
    if (unpaid && categories[account].kind === "income") {
      refuse("invoiceNeeded", {
        de: "Ein unbezahlter Umsatz mit Umsatzsteuer braucht eine Rechnung. Zum Abgrenzen buchen Sie den Nettobetrag ohne Steuer auf „Umsatz, in keiner Voranmeldung“.",
        en: "An unpaid sale with VAT needs an invoice. To accrue or defer one, book the net amount without VAT to “Sales, in no VAT return”.",
      });
    }
    const { smallBusiness } = partOf(status, { amount, category: account, vat });
    return { ...plain, vat, ...(smallBusiness && { smallBusiness }) };
  }, "vat");
}

function requireBalance(lines: readonly GivenLine[]): void {
  if (lines.length < 2) {
    refuseLines("linesNeeded", {
      de: "Eine Buchung braucht mindestens eine Zeile im Soll und eine im Haben.",
      en: "An entry needs at least one debit and one credit.",
    });
  }
  const difference = Math.abs(sum(lines.map(({ amount }) => amount)));
  if (difference === 0) return;
  const [debit, credit, gap] = [totalOn("debit", lines), totalOn("credit", lines), difference].map((cents) =>
    formatEuros(cents),
  );
  refuseLines("doesNotBalance", {
    de: `Im Soll stehen ${debit}, im Haben ${credit}. Das sind ${gap} Unterschied.`,
    en: `The debits come to ${debit} and the credits to ${credit}. They differ by ${gap}.`,
  });
}

/** Lines that can be booked. */
export async function checkLines(
  context: Context,
  { isCompany }: Accounts,
  given: readonly GivenLine[],
): Promise<ManualLine[]> {
  const [status, unpaid] = [await loadTaxStatus(context), isUnpaid(given.map(({ account }) => account))];
  const lines = given.map((line) => checkedLine(context, line, status, unpaid));
  requireBalance(given);
  if (new Set(lines.map(({ account, own, vat }) => `${account} ${own?.id} ${vat}`)).size === 1) {
    refuseLines("sameAccount", {
      de: "Soll und Haben nennen dasselbe Konto. Das würde nichts ändern.",
      en: "Debit and credit name the same account, which would change nothing.",
    });
  }
  if (!isCompany && isPartlyPaid(lines)) {
    refuseLines("partlyPaid", {
      de: "Für Ihren Gewinn zählt nur, was bezahlt ist. Buchen Sie Bezahltes und Abgegrenztes deshalb in zwei Buchungen.",
      en: "Only what is paid counts for your profit. So book what is paid and what is accrued as two entries.",
    });
  }
  return lines;
}
