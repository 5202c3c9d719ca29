import { type Cents, type Context, field, plainForm, refuse, type Text } from "@prokura/core";
import type { BankAccount, Category, Transaction } from "@prokura/db";
import { longestSearch, type Period, refuseReversed } from "../../invoices/list/filter";
import { findAccount } from "../accounts/find";
import { categoryField } from "../transactions/parts";
import { type Position, readPosition } from "./position";

interface View {
  label: Text;
  cues?: string[];
  statuses: readonly Transaction["status"][];
}

export const transactionViews = {
  all: { label: { de: "Alle", en: "All" }, statuses: ["new", "open", "suggested", "booked", "checked"] },
  unchecked: {
    label: { de: "Zu prüfen", en: "To review" },
    cues: ["ungeprüft", "ungeprüfte", "ungeprüften", "unchecked", "unverified"],
    statuses: ["new", "open", "suggested", "booked"],
  },
  unbooked: {
    label: { de: "Nicht gebucht", en: "Not booked" },
    cues: ["ohne Kategorie", "unkategorisiert", "unkategorisierte", "uncategorised", "uncategorized"],
    statuses: ["new", "open", "suggested"],
  },
  checked: { label: { de: "Geprüft", en: "Checked" }, cues: ["geprüfte", "verified"], statuses: ["checked"] },
} satisfies Record<string, View>;

export type TransactionView = keyof typeof transactionViews;

export const directions = {
  in: { label: { de: "Eingänge", en: "Money in" }, cues: ["Zahlungseingänge", "Gutschriften", "incoming"] },
  out: { label: { de: "Ausgänge", en: "Money out" }, cues: ["Ausgaben", "Abbuchungen", "outgoing", "spent"] },
};

const optional = true;

export const periodFields = {
  from: field.date({ label: { de: "Gebucht ab", en: "Booked from" }, optional }),
  to: field.date({ label: { de: "Gebucht bis", en: "Booked until" }, optional }),
  after: field.text({
    label: { de: "Weiter nach", en: "After" },
    forModel: "`next` of the page before",
    optional,
  }),
};

export const filterForm = plainForm({
  search: field.text({
    label: { de: "Name, Verwendungszweck, IBAN oder Betrag", en: "Name, memo, IBAN or amount" },
    maxLength: longestSearch,
    optional,
  }),
  status: field.choice({
    label: { de: "Status", en: "Status" },
    forModel: "unbooked: no category yet, or only a suggested one",
    options: transactionViews,
    optional,
  }),
  ...periodFields,
  direction: field.choice({ label: { de: "Richtung", en: "Direction" }, options: directions, optional }),
  category: { ...categoryField, optional },
  account: field.text({ label: { de: "Konto", en: "Account" }, maxLength: 300, optional }),
  least: field.money({ label: { de: "Betrag ab", en: "Amount from" }, forModel: "Without a sign", optional }),
  most: field.money({ label: { de: "Betrag bis", en: "Amount up to" }, optional }),
  lacksReceipt: field.yesNo({
    label: { de: "Nur ohne Beleg", en: "Only those that lack a receipt" },
    optional,
  }),
});

export interface TransactionFilter extends Period {
  status: TransactionView;
  search?: string;
  direction?: keyof typeof directions;
  category?: Category;
  account?: BankAccount;
  /** Without a sign, in the account's currency. */
  least?: Cents;
  most?: Cents;
  lacksReceipt?: boolean;
  after?: Position;
}

export function refuseReversedAmounts({ least, most }: Pick<TransactionFilter, "least" | "most">): void {
  if ((least ?? 0) > (most ?? Number.POSITIVE_INFINITY)) {
    const message = {
      de: "Der Höchstbetrag liegt unter dem Mindestbetrag. Tauschen Sie die beiden.",
      en: "The highest amount is below the lowest. Swap the two.",
    };
    refuse("amountsReversed", message, { field: "most" });
  }
}

/** From an action's input or a page's address. */
export async function readFilter(
  context: Context,
  given: Record<string, unknown>,
): Promise<TransactionFilter> {
  const { status = "all", account, after, ...plain } = filterForm.read(given);
  refuseReversed(plain);
  refuseReversedAmounts(plain);
  return {
    ...plain,
    status,
    account: account ? await findAccount(context, account) : undefined,
    after: after ? readPosition(after) : undefined,
  };
}
