import { type Cents, type Context, type Field, field, orRefused, refuse, typedText } from "@prokura/core";
import { z } from "zod";
import { inCurrency, minus } from "../../terms/figures";
import { loadOneLinked } from "../matching/load-linked";
import type { Linked } from "../matching/matchable";
import { findTransaction, transactionRef } from "./find";
import { transactionLabels as labels, transactionNumber } from "./words";

export type Given = Record<string, unknown> & { transaction: string };

/** The input of an action on one transaction. */
export function inputWith(form: { input: z.ZodType }, more: z.ZodRawShape = {}): z.ZodType<Given> {
  const shape = { transaction: transactionRef, ...more, ...(form.input as z.ZodObject).shape };
  return z.strictObject(shape) as z.ZodType<Given>;
}

export async function findLinked(context: Context, ref: string): Promise<Linked> {
  return loadOneLinked(context, await findTransaction(context, ref));
}

/** For a form: the transaction that the input so far names. */
export async function knownIn(context: Context, known: unknown): Promise<Linked | undefined> {
  const ref = z.object({ transaction: transactionRef }).safeParse(known).data?.transaction;
  const found = ref ? await orRefused(() => findLinked(context, ref)) : undefined;
  return found && "id" in found ? found : undefined;
}

/** What is there to be given a category. */
export function requireRest(transaction: Linked): Cents {
  if (transaction.rest !== 0) return transaction.rest;
  const number = transactionNumber(transaction);
  const message = {
    de: `${number} ist die Zahlung zu einer Rechnung und dort gebucht; mit einer Kategorie zählte er doppelt. Heben Sie zuerst die Zuordnung auf.`,
    en: `${number} is the payment of an invoice or bill and is booked there; with a category it would count twice. Take the match away first.`,
  };
  refuse("paysDocument", message, { field: "transaction" });
}

/** Keeps the sign that it is given. */
export function signedMoney(declaration: Parameters<typeof field.money>[0], currency: string): Field<Cents> {
  const money = inCurrency(field.money(declaration), currency);
  return {
    ...money,
    control: currency === "EUR" ? "money" : "text",
    schema: { type: "number" },
    read(given, around) {
      const typed = typedText(given).replace(/^\+ ?/, "");
      const sign = minus.test(typed) ? -1 : 1;
      const cents = money.read(
        typeof given === "number" ? Math.abs(given) : typed.replace(minus, ""),
        around,
      );
      if (cents > 0) return sign * cents;
      refuse("noAmount", { de: "Geben Sie einen Betrag über null an.", en: "Enter an amount above zero." });
    },
  };
}

const optional = true;

/** What a statement would say of a transaction. */
export const detailFields = (currency: string) => ({
  amount: signedMoney({ label: labels.amount }, currency),
  direction: field.choice({
    label: { de: "Richtung", en: "Direction" },
    options: {
      out: {
        label: { de: "Ausgabe", en: "Money out" },
        cues: ["bezahlt", "gezahlt", "Barausgabe", "paid", "spent", "expense"],
      },
      in: {
        label: { de: "Einnahme", en: "Money in" },
        cues: ["erhalten", "eingelegt", "Bareinnahme", "received", "income"],
      },
    },
  }),
  bookedOn: field.pastDate({ label: labels.bookedOn, optional }),
  party: field.text({ label: labels.party, optional }),
  memo: field.text({ label: labels.memo, optional }),
  euros: field.money({ label: labels.euros, forModel: "Only on an account in another currency", optional }),
  note: field.text({ label: labels.note, maxLength: 1000, optional }),
});

/** A minus sign says money out by itself. */
export function signed(amount?: Cents, direction?: "in" | "out"): Cents {
  if (!amount)
    refuse("noAmount", { de: "Geben Sie den Betrag an.", en: "Enter the amount." }, { field: "amount" });
  if (amount < 0 ? direction !== "in" : direction) return direction === "in" ? amount : -Math.abs(amount);
  const { options } = detailFields("EUR").direction;
  const choices = options?.({ answer: () => undefined, items: () => [] }).map(({ value, label }) => ({
    value,
    label,
  }));
  const message = {
    de: "Ist das eine Ausgabe oder eine Einnahme? Eine Einnahme hat kein Minus.",
    en: "Is this money out or money in? Money in has no minus sign.",
  };
  refuse("directionNeeded", message, { field: "direction", choices });
}

/** Only an amount in another currency has a value in euros of its own, and it has the same sign. */
export function eurosWith(amount: Cents, currency: string, euros?: Cents): Cents | null {
  if (!euros) return null;
  if (currency !== "EUR") return Math.sign(amount) * euros;
  if (euros === Math.abs(amount)) return null;
  const message = {
    de: "Das Konto lautet auf Euro. Geben Sie nur einen Betrag an.",
    en: "The account is in euros. Give just one amount.",
  };
  refuse("twoAmounts", message, { field: "euros" });
}
