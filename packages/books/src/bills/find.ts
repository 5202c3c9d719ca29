import { type Choice, type Context, refuse, refuseAsNotFound, typedText, verbatim } from "@prokura/core";
import { type Bill, bills, vendors } from "@prokura/db";
import { desc, eq, type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import { formatMoney } from "../paper";

export const billRef = z
  .preprocess(
    (given) => (typeof given === "number" ? String(given) : given),
    z.string().trim().min(1).max(100),
  )
  .describe("ER-12, or the vendor's own number");

export const billNumber = ({ number }: Pick<Bill, "number">): string => `ER-${number}`;

/** Whatever its case, and whatever stands between its letters and digits. */
export function hasReference(reference: string): SQL {
  const bare = (text: unknown): SQL => sql`upper(regexp_replace(${text}, '[\\s./_#-]', '', 'g'))`;
  return sql`${bare(bills.reference)} = ${bare(reference)}`;
}

export async function loadBill({ tx }: Context, id: string): Promise<Bill> {
  const [bill] = await tx.select().from(bills).where(eq(bills.id, id));
  return bill ?? refuseAsNotFound();
}

/** The one bill that an id or a number means. `ER-12` is ours before it is a vendor's; a bare `12` may be either. */
export async function findBill(context: Context, ref: string, field = "bill"): Promise<Bill> {
  const typed = typedText(ref);
  if (z.guid().safeParse(typed).success) return loadBill(context, typed);
  const [, prefix, digits] = /^(ER[ -]?)?(\d{1,9})$/i.exec(typed) ?? [];
  const [ours, theirs] = [digits ? eq(bills.number, Number(digits)) : sql`false`, hasReference(typed)];
  for (const where of prefix ? [ours, theirs] : [sql`(${ours} or ${theirs})`]) {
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
    de: `Es gibt keine Eingangsrechnung mit der Nummer „${typed}“. Sehen Sie in der Liste der Eingangsrechnungen nach.`,
    en: `No bill has the number “${typed}”. Look it up in the list of bills.`,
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
