import {
  type Choice,
  type Context,
  type FieldView,
  refuse,
  refuseAsNotFound,
  typedText,
  verbatim,
} from "@prokura/core";
import { type Vendor, vendors } from "@prokura/db";
import { and, eq, or, type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import { partyKeyOf } from "../bank/transactions/party-key";
import { fitting } from "../clients/fitting";
import { parseName } from "../clients/names";
import { recordRef } from "../record-ref";

export const vendorRef = recordRef(200).describe("Vendor's name as said, or number");

const [mostCandidates, mostChoices] = [60, 8];

export async function loadVendor({ tx }: Context, id: string): Promise<Vendor> {
  const [vendor] = await tx.select().from(vendors).where(eq(vendors.id, id));
  return vendor ?? refuseAsNotFound();
}

/** Each word is somewhere in the vendor's name, town, email, number, VAT ID or IBAN. */
export function mentionsVendor(search: string): SQL {
  const { name, nameKey, city, email, number, vatId, iban } = vendors;
  const known = sql`lower(concat_ws(' ', ${name}, ${nameKey}, ${city}, ${email}, ${number}, ${vatId}, ${iban}))`;
  const has = (word: string): SQL => sql`strpos(${known}, lower(${word})) > 0`;
  const words = parseName(search).words.map((word) => or(has(word), has(partyKeyOf(word) || word)));
  return or(has(search), and(...words)) ?? sql`false`;
}

export async function vendorsNamed({ tx }: Context, typed: string): Promise<Vendor[]> {
  const candidates = await tx
    .select()
    .from(vendors)
    .where(mentionsVendor(typed))
    .orderBy(sql`length(${vendors.name})`, vendors.number)
    .limit(mostCandidates);
  return fitting(typed, candidates);
}

/** Undefined where no vendor bears the name. Where several may be meant, it is refused with choices. */
export async function lookUpVendor(
  context: Context,
  ref: string,
  field = "vendor",
): Promise<Vendor | undefined> {
  const typed = typedText(ref);
  if (z.guid().safeParse(typed).success) return loadVendor(context, typed);
  if (/^\d{1,9}$/.test(typed)) {
    const [numbered] = await context.tx
      .select()
      .from(vendors)
      .where(eq(vendors.number, Number(typed)));
    return numbered ?? refuseAsUnknown(typed, field);
  }
  const fits = await vendorsNamed(context, typed);
  if (fits.length < 2) return fits[0];
  const message = {
    de: `Zu „${typed}“ passen mehrere Lieferanten. Welchen meinen Sie?`,
    en: `Several vendors fit “${typed}”. Which one do you mean?`,
  };
  refuse("ambiguousVendor", message, { field, choices: fits.slice(0, mostChoices).map(vendorChoice) });
}

export async function findVendor(context: Context, ref: string, field = "vendor"): Promise<Vendor> {
  const vendor = await lookUpVendor(context, ref, field);
  if (vendor) return vendor;
  const similar = await context.tx.select().from(vendors).where(mentionsVendor(ref)).limit(mostChoices);
  return refuseAsUnknown(typedText(ref), field, similar.length > 0 ? similar.map(vendorChoice) : undefined);
}

function vendorChoice({ name, city, number }: Vendor): Choice {
  return { value: String(number), label: verbatim([name, city, number].filter(Boolean).join(" · ")) };
}

function refuseAsUnknown(typed: string, field: string, choices?: Choice[]): never {
  const message = {
    de: `Einen Lieferanten „${typed}“ gibt es nicht. Sehen Sie in der Liste der Lieferanten nach, oder legen Sie ihn an.`,
    en: `There is no vendor “${typed}”. Look them up in the list of vendors, or add them.`,
  };
  refuse("unknownVendor", message, { field, choices });
}

/** How a form asks for the key `vendor`. */
export function vendorField({ mayBeNew = false } = {}): FieldView {
  const help = mayBeNew
    ? { de: "Name oder Nummer. Ein neuer wird angelegt.", en: "Name or number. A new one is added." }
    : { de: "Name oder Nummer.", en: "Name or number." };
  const label = { de: "Lieferant", en: "Vendor" };
  return { path: "vendor", control: "text", label, help, optional: false, value: null, notes: [] };
}
