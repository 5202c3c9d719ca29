import {
  type Context,
  dayOf,
  formatDay,
  type OpenPoint,
  orRefused,
  type Text,
  type Transfer,
} from "@prokura/core";
import { formatIban, ibanOf, ibanWarnings, uncheckedWords } from "../../vendors/iban-standing";
import { cashDiscountOn } from "../cash-discount";
import { asBooked } from "../confirm";
import { billNumber } from "../find";
import { doubleWarnings } from "../warnings";
import type { Owed } from "./payment";

const nothingToPay = {
  de: "Von diesen Rechnungen lässt sich keine überweisen.",
  en: "None of these bills can be paid by transfer.",
};

const noAccount = {
  de: "Prokura kennt kein eigenes Euro-Konto mit IBAN. Sie erhalten daher GiroCodes, aber keine SEPA-Datei.",
  en: "Prokura knows no euro account of yours with an IBAN. So you get GiroCodes, but no SEPA file.",
};

export function leftOutWords({ title, reason }: Transfer["leftOut"][number]): Text {
  return { de: `Nicht dabei: ${title}. ${reason.de}.`, en: `Not included: ${title}. ${reason.en}.` };
}

const distinct = <One>(all: One[]): One[] => [
  ...new Map(all.map((one) => [JSON.stringify(one), one])).values(),
];

/** Each `path` is the page on which to mend it. */
export async function missingFor(
  context: Context,
  { payments }: Transfer,
  paid: Owed[],
): Promise<OpenPoint[]> {
  if (payments.length === 0) return [{ code: "nothingToPay", path: "bills", message: nothingToPay }];
  const unchecked = paid
    .filter((_, at) => !payments[at]?.account.checkedOn)
    .map(({ vendor }) => ({
      code: "ibanUnchecked",
      path: `vendors/${vendor.id}`,
      message: uncheckedWords(vendor.name),
    }));
  const draftParts = paid.flatMap(({ bill }) => (bill.status === "draft" ? bill.parts : []));
  const booked = await orRefused(() => asBooked(context, draftParts));
  const unbookable = "problems" in booked ? booked.problems : [];
  return [
    ...distinct(unchecked),
    ...unbookable.map(({ code, message }) => ({ code, path: "invoices/settings", message })),
  ];
}

function billCautions(
  { bill, vendor }: Owed,
  { executeOn, accounts }: Transfer,
  isIbanChanged: boolean,
): Text[] {
  const [number, today] = [billNumber(bill), dayOf(new Date())];
  const stored = bill.iban && vendor.iban && vendor.iban !== bill.iban && formatIban(vendor.iban);
  const cautions = [
    accounts.some(({ value }) => value === ibanOf(bill, vendor)?.iban) && {
      de: `${number} ginge an Ihr eigenes Konto. Nennt eine Rechnung Ihre IBAN, wird sie meist per Lastschrift eingezogen.`,
      en: `${number} would go to your own account. A bill that names your IBAN is usually paid by direct debit.`,
    },
    stored &&
      !isIbanChanged && {
        de: `${number} nennt eine andere IBAN als die, die bei ${vendor.name} gespeichert ist (${stored}).`,
        en: `${number} names an IBAN other than the one stored for ${vendor.name} (${stored}).`,
      },
    bill.status === "draft" && {
      de: `${number} hat noch niemand bestätigt. Mit der Überweisung wird sie gebucht.`,
      en: `Nobody has confirmed ${number} yet. It is booked along with the transfer.`,
    },
    cashDiscountOn(bill, today) > cashDiscountOn(bill, executeOn) && {
      de: `Am ${formatDay(executeOn)} ist die Skontofrist von ${number} abgelaufen.`,
      en: `By ${formatDay(executeOn)} the cash discount on ${number} has run out.`,
    },
    bill.dueOn &&
      bill.dueOn >= today &&
      bill.dueOn < executeOn && {
        de: `${number} ist schon am ${formatDay(bill.dueOn)} fällig.`,
        en: `${number} is due as early as ${formatDay(bill.dueOn)}.`,
      },
  ];
  return cautions.filter((caution) => typeof caution === "object" && caution !== null);
}

export async function warningsFor(context: Context, transfer: Transfer, paid: Owed[]): Promise<Text[]> {
  const warnings = transfer.from ? [] : [noAccount];
  for (const [at, owed] of paid.entries()) {
    const changed = ibanWarnings(owed.vendor.name, transfer.payments[at]?.account);
    warnings.push(...changed, ...(await doubleWarnings(context, owed.bill, owed.vendor)));
    warnings.push(...billCautions(owed, transfer, changed.length > 0));
  }
  return distinct([
    ...warnings,
    ...transfer.leftOut.filter(({ isByChoice }) => !isByChoice).map(leftOutWords),
  ]);
}
