import { fold, sum } from "@prokura/core/pure";
import type { ReadDocument, ReadField, ReadRate } from "@prokura/db";
import { z } from "zod";
import { bearsItsTax } from "./arithmetic";
import { amountsIn } from "./text/amounts";

const cents = z
  .number()
  .min(-1e9)
  .max(1e9)
  .transform((amount) => Math.round(amount * 100));
const lenient = <Type extends z.ZodType>(type: Type): z.ZodCatch<z.ZodOptional<Type>> =>
  type.optional().catch(undefined);

/** A model's answer. A value that makes no sense is dropped, and the others still count. */
export const secondReading = z.object({
  merchant: lenient(
    z
      .string()
      .trim()
      .regex(/^(?=.*\p{L})[^\p{C}]{2,80}$/u),
  ),
  date: lenient(z.iso.date().startsWith("20")),
  currency: lenient(z.enum(Intl.supportedValuesOf("currency"))),
  total: lenient(cents),
  rates: lenient(
    z
      .array(z.object({ rate: z.number().min(0).max(30), net: cents, tax: cents }))
      .min(1)
      .max(6),
  ),
});

type SecondReading = z.output<typeof secondReading>;

/**
 * A sure value stands. An unsure one becomes sure where both readings agree, or where the model's sums are right and
 * take in the total that was read here. Sums that are merely right prove nothing: a document can dictate them.
 */
export function withSecondReading(local: ReadDocument, second: SecondReading, text: string): ReadDocument {
  const isOpen = (field: ReadField): boolean => local.unsure.includes(field);
  const choose = <Value>(field: ReadField, ours: Value, theirs: Value | undefined): Value =>
    isOpen(field) ? (theirs ?? ours) : ours;

  const gross = choose("gross", local.gross, second.total);
  const fitting = second.rates && addUpTo(second.rates, gross) ? second.rates : undefined;
  const rates = choose("rates", local.rates, fitting && withCodes(fitting, local.rates));
  const agrees = {
    merchant: isSameName(local.seller.name, second.merchant),
    issuedOn: second.date !== undefined && second.date === local.issuedOn,
    currency: second.currency !== undefined && second.currency === local.currency,
    gross: second.total !== undefined && second.total === local.gross,
  };
  const printed = new Set(amountsIn(text).map(({ cents }) => Math.abs(cents)));
  const areRatesProven =
    (agrees.gross || !isOpen("gross")) &&
    fitting?.every(({ tax }) => tax !== 0 && printed.has(Math.abs(tax)));
  const settled: Partial<Record<ReadField, boolean>> = { ...agrees, rates: areRatesProven };

  const merged: ReadDocument = {
    ...local,
    seller: { ...local.seller, name: choose("merchant", local.seller.name, second.merchant) },
    issuedOn: choose("issuedOn", local.issuedOn, second.date),
    currency: choose("currency", local.currency, second.currency),
    gross,
    rates,
    net: rates === local.rates ? local.net : sum(rates.map(({ net }) => net)),
    due: gross === local.gross ? local.due : undefined,
    unsure: local.unsure.filter((field) => !settled[field]),
  };
  return JSON.stringify(merged) === JSON.stringify(local) ? local : { ...merged, readBy: "model" };
}

function addUpTo(rates: ReadRate[], gross: number | undefined): boolean {
  return rates.every((rate) => bearsItsTax(rate)) && sum(rates.map(({ net, tax }) => net + tax)) === gross;
}

function withCodes(rates: ReadRate[], local: ReadRate[]): ReadRate[] {
  return rates.map((one) => ({ ...local.find(({ rate }) => rate === one.rate), ...one }));
}

/** "REWE" is "REWE Markt GmbH". */
function isSameName(one: string | undefined, other: string | undefined): boolean {
  if (!one || !other) return false;
  const [shorter = "", longer = ""] = [one, other]
    .map(
      (name) =>
        `${fold(name)
          .replace(/[^\p{L}\d]+/gu, " ")
          .trim()} `,
    )
    .sort((a, b) => a.length - b.length);
  return longer.startsWith(shorter);
}
