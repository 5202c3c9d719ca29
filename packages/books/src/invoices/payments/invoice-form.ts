import {
  type Cents,
  type Context,
  eachLocale,
  type Field,
  type Fields,
  type FieldView,
  field,
  orRefused,
  type PlainForm,
  plainForm,
} from "@prokura/core";
import type { SQL } from "drizzle-orm";
import { z } from "zod";
import { inCurrency } from "../../terms/figures";
import { findInvoice, invoiceRef, pickInvoice } from "../find";

export type Given = Record<string, unknown> & { invoice: string };

interface InvoiceForm<Declared extends Fields> extends Pick<PlainForm<Declared>, "read" | "view"> {
  input: z.ZodType<Given>;
  /** The same form, with its `amount` read and shown in the invoice's currency. */
  inCurrency(currency: string): PlainForm<Declared>;
  /** For guided mode: which of the `fitting` invoices, and then the fields. */
  ask(context: Context, known?: unknown): Promise<FieldView[]>;
}

const mostToPick = 20;

export const openAmount: Field<Cents> = {
  ...field.money({
    label: { de: "Betrag", en: "Amount" },
    help: { de: "Leer für alles, was offen ist.", en: "Leave empty for all that is open." },
    optional: true,
  }),
  schema: { type: "number", description: "In the invoice's currency; all that is open if left out" },
};

/** The input of an action on one invoice. */
export function invoiceForm<Declared extends Fields>(
  fitting: SQL | undefined,
  fields: Declared,
): InvoiceForm<Declared> {
  const form = plainForm(fields);
  const formIn = (currency: string): PlainForm<Declared> =>
    currency === "EUR" || !fields.amount
      ? form
      : plainForm({ ...fields, amount: foreign(fields.amount as Field<Cents>, currency) });
  return {
    ...form,
    input: z.strictObject({ invoice: invoiceRef, ...(form.input as z.ZodObject).shape }) as z.ZodType<Given>,
    inCurrency: formIn,
    ask: async (context, known) => [
      await whichInvoice(context, fitting),
      ...formIn(await currencyOf(context, known)).view({}),
    ],
  };
}

async function currencyOf(context: Context, known: unknown): Promise<string> {
  const ref = z.object({ invoice: invoiceRef }).safeParse(known).data?.invoice;
  const found = ref ? await orRefused(() => findInvoice(context, ref)) : undefined;
  return found && "currency" in found ? found.currency : "EUR";
}

function foreign(amount: Field<Cents>, currency: string): Field<Cents> {
  const label = eachLocale((locale) => `${amount.label[locale]} in ${currency}`);
  return { ...inCurrency(amount, currency), control: "text", label };
}

/** Where the choices may not be all there are, the number is typed. A draft has none. */
async function whichInvoice(context: Context, fitting: SQL | undefined): Promise<FieldView> {
  const { options = [], ...picked } = await pickInvoice(context, fitting);
  const last = options[mostToPick - 1];
  if (!last || z.guid().safeParse(last.value).success) return { ...picked, options };
  return { ...picked, control: "text", help: { de: "Ihre Nummer.", en: "Its number." } };
}
