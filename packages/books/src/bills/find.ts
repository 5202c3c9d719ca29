import {
  type Choice,
  type Context,
  type FieldView,
  type Problem,
  pickField,
  refuse,
  refuseAsNotFound,
  typedText,
  verbatim,
} from "@prokura/core";
import { type Bill, bills, vendors } from "@prokura/db";
import { and, desc, eq, inArray, type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import { formatMoney } from "../paper";
import { vendorsNamed } from "../vendors/find";

export const billRef = z
  .preprocess(
    (given) => (typeof given === "number" ? String(given) : given),
    z.string().trim().min(1).max(100),
  )
  .describe("ER-12, the vendor's own number, or their name");

export const billNumber = ({ number }: Pick<Bill, "number">): string => `ER-${number}`;

export const isUnpaid = inArray(bills.status, ["draft", "open"]);

export function billPage({ url }: Context, bill: Pick<Bill, "id" | "number">): Problem["page"] {
  return {
    title: { de: `Zu ${billNumber(bill)}`, en: `Go to ${billNumber(bill)}` },
    url: url(`/bills/${bill.id}`),
  };
}

/** Whatever its case, and whatever stands between its letters and digits. */
export function hasReference(reference: string): SQL {
  const bare = (text: unknown): SQL => sql`upper(regexp_replace(${text}, '[\\s./_#-]', '', 'g'))`;
  return sql`${bare(bills.reference)} = ${bare(reference)}`;
}

export async function loadBill({ tx }: Context, id: string): Promise<Bill> {
  const [bill] = await tx.select().from(bills).where(eq(bills.id, id));
  return bill ?? refuseAsNotFound();
}

/** `ER-12` is ours before it is a vendor's, and a bare `12` may be either. A name means what is unpaid, if anything is. */
async function* meaningsOf(context: Context, typed: string): AsyncGenerator<SQL | undefined> {
  const [, prefix, digits] = /^(ER[ -]?)?(\d{1,9})$/i.exec(typed) ?? [];
  const [ours, theirs] = [digits ? eq(bills.number, Number(digits)) : sql`false`, hasReference(typed)];
  yield* prefix ? [ours, theirs] : [sql`(${ours} or ${theirs})`];
  const named = digits ? [] : await vendorsNamed(context, typed);
  const isTheirs = inArray(
    bills.vendorId,
    named.map(({ id }) => id),
  );
  yield* [and(isTheirs, isUnpaid), isTheirs];
}

/** The one bill that an id, a number or a vendor's name means. */
export async function findBill(context: Context, ref: string, field = "bill"): Promise<Bill> {
  const typed = typedText(ref);
  if (z.guid().safeParse(typed).success) return loadBill(context, typed);
  for await (const where of meaningsOf(context, typed)) {
    const [found, another] = await context.tx.select().from(bills).where(where).limit(2);
    if (!found) continue;
    if (!another) return found;
    const message = {
      de: `Zu „${typed}“ passen mehrere Eingangsrechnungen. Welche meinen Sie?`,
      en: `Several bills fit “${typed}”. Which one do you mean?`,
    };
    refuse("ambiguousBill", message, { field, choices: await billChoices(context, where) });
  }
  const message = {
    de: `Zu „${typed}“ gibt es keine Eingangsrechnung. Sehen Sie in der Liste der Eingangsrechnungen nach.`,
    en: `No bill fits “${typed}”. Look it up in the list of bills.`,
  };
  refuse("unknownBill", message, { field });
}

export const mostChoices = 20;

/** The latest that match: `ER-12 · Nordlicht GmbH · 4711 · 119,00 €`. */
export async function billChoices({ tx }: Context, where?: SQL): Promise<Choice[]> {
  const rows = await tx
    .select({ bill: bills, vendor: vendors.name })
    .from(bills)
    .innerJoin(vendors, eq(vendors.id, bills.vendorId))
    .where(where)
    .orderBy(desc(bills.issuedOn), desc(bills.number))
    .limit(mostChoices);
  return rows.map(({ bill, vendor }) => ({
    value: billNumber(bill),
    label: verbatim(
      [billNumber(bill), vendor, bill.reference, formatMoney(bill.gross, bill.currency)]
        .filter(Boolean)
        .join(" · "),
    ),
  }));
}

/** How guided mode asks for the key `bill`. Where the choices may not be all there are, it is typed. */
export async function billField(context: Context, where?: SQL): Promise<FieldView> {
  const choices = await billChoices(context, where);
  const picked = pickField("bill", { de: "Eingangsrechnung", en: "Bill" }, choices, null);
  if (choices.length < mostChoices) return picked;
  const help = { de: "Ihre Nummer oder der Lieferant.", en: "Its number, or the vendor." };
  return { ...picked, control: "text", options: undefined, help };
}
