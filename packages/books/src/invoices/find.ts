import { isDeepStrictEqual } from "node:util";
import {
  type Choice,
  type Context,
  eachLocale,
  type FieldView,
  pickField,
  refuse,
  refuseAsNotFound,
  typedText,
} from "@prokura/core";
import { clients, type Invoice, invoices } from "@prokura/db";
import { desc, eq, inArray, type SQL } from "drizzle-orm";
import { z } from "zod";
import { formatMoney } from "../paper";
import { statusWords } from "./words";

export const invoiceRef = z
  .preprocess(
    (given) => (typeof given === "number" ? String(given) : given),
    z.string().trim().min(1).max(100),
  )
  .describe("Invoice's number, or a draft's id");

/** Runs of letters and of digits, without case, zeros in front and whatever stands between them. */
export const partsOf = (number: string): string[] =>
  (number.toUpperCase().match(/\p{L}+|\d+/gu) ?? []).map((part) => part.replace(/^0+(?=\d)/, ""));

/** `2027/4` is the end of `RE-2027-0004`. */
async function endingIn({ tx }: Context, typed: string): Promise<SQL> {
  const parts = partsOf(typed);
  const sequences = parts.filter((part) => /^\d{1,9}$/.test(part)).map(Number);
  const rows = await tx
    .select({ number: invoices.number })
    .from(invoices)
    .where(inArray(invoices.sequence, sequences));
  const numbers = rows.flatMap(({ number }) => number ?? []);
  const fitting = numbers.filter((number) => isDeepStrictEqual(partsOf(number).slice(-parts.length), parts));
  return inArray(invoices.number, fitting);
}

/** The one invoice that an id or a number means. Its running part or its end will do, unless several have it. */
export async function findInvoice(context: Context, ref: string, field = "invoice"): Promise<Invoice> {
  const typed = typedText(ref);
  const matching = (where: SQL): Promise<Invoice[]> =>
    context.tx.select().from(invoices).where(where).limit(2);
  if (z.guid().safeParse(typed).success)
    return (await matching(eq(invoices.id, typed)))[0] ?? refuseAsNotFound();

  const bare = typed.replace(/^(?:(?:rechnung|invoice) )?(?:(?:nr|no)[. ]+|#)?/i, "");
  const tries = [
    () => eq(invoices.number, typed),
    () => eq(invoices.number, bare),
    async () => (/^\d{1,9}$/.test(bare) ? eq(invoices.sequence, Number(bare)) : endingIn(context, bare)),
  ];
  for (const attempt of tries) {
    const where = await attempt();
    const [found, another] = await matching(where);
    if (found && !another) return found;
    if (!found) continue;
    const message = {
      de: `Zu „${typed}“ passen mehrere Rechnungen. Welche meinen Sie?`,
      en: `Several invoices fit “${typed}”. Which one do you mean?`,
    };
    refuse("ambiguousInvoice", message, { field, choices: await invoiceChoices(context, where) });
  }
  const message = {
    de: `Es gibt keine Rechnung mit der Nummer „${typed}“. Sehen Sie in der Liste der Rechnungen nach.`,
    en: `No invoice has the number “${typed}”. Look it up in the list of invoices.`,
  };
  refuse("unknownInvoice", message, { field });
}

/** The latest twenty that match, drafts first: `RE-2027-0004 · Acme GmbH · 2.856,00 €`. */
export async function invoiceChoices({ tx }: Context, where?: SQL): Promise<Choice[]> {
  const { id, number, gross, currency } = invoices;
  const rows = await tx
    .select({ id, number, gross, currency, client: clients.name })
    .from(invoices)
    .innerJoin(clients, eq(clients.id, invoices.clientId))
    .where(where)
    .orderBy(desc(invoices.issuedOn), desc(number), desc(invoices.createdAt))
    .limit(20);
  return rows.map((row) => ({
    value: row.number ?? row.id,
    label: eachLocale((locale) =>
      [row.number ?? statusWords.draft[locale], row.client, formatMoney(row.gross, row.currency)].join(" · "),
    ),
  }));
}

/** How guided mode asks for the key `invoice`. */
export async function pickInvoice(context: Context, where?: SQL): Promise<FieldView> {
  return pickField("invoice", { de: "Rechnung", en: "Invoice" }, await invoiceChoices(context, where), null);
}
