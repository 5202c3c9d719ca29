import { typedNumber } from "@prokura/accounts/identifiers";
import { type Context, countryCodes, typedText } from "@prokura/core";
import { type ReadDocument, type Vendor, vendors } from "@prokura/db";
import { eq, or } from "drizzle-orm";
import { isValidIBAN } from "ibantools";
import { partyKeyOf } from "../bank/transactions/party-key";
import { isSameName, parseName } from "../clients/names";
import { countryOfVatId } from "../clients/vat-id";
import { addVendor } from "./store";

/** A document's words as one clean line of a length that the forms accept. */
export function oneLine(text: string | null | undefined, most = 200): string | null {
  return typedText(text?.slice(0, most) ?? "") || null;
}

export function ibanIn({ payment }: ReadDocument): string | null {
  const { compact } = typedNumber(oneLine(payment.iban) ?? "");
  // With a direct debit, the account that an invoice names is the buyer's.
  return payment.means !== "directDebit" && isValidIBAN(compact) ? compact : null;
}

/** The vendor whom a document is from, added if they are new. What is stored of a known one is never overwritten. */
export async function vendorOfDocument(
  context: Context,
  name: string,
  reading: ReadDocument,
): Promise<Vendor> {
  const { seller } = reading;
  const [vatId, iban] = [typedNumber(oneLine(seller.vatId) ?? "").compact || null, ibanIn(reading)];
  const candidates = await context.tx
    .select()
    .from(vendors)
    .where(
      or(
        eq(vendors.nameKey, partyKeyOf(name)),
        vatId ? eq(vendors.vatId, vatId) : undefined,
        iban ? eq(vendors.iban, iban) : undefined,
      ),
    )
    .orderBy(vendors.number);
  const possible = candidates.filter((one) => !vatId || !one.vatId || one.vatId === vatId);
  // The name goes before the IBAN, which many vendors share where a factor collects for them.
  const known =
    possible.find((one) => vatId && one.vatId === vatId) ??
    possible.find((one) => isSameName(parseName(one.name), parseName(name))) ??
    possible.find((one) => iban && one.iban === iban);
  if (known) return known;
  const stated = countryCodes.find((code) => code === seller.country);
  return addVendor(context, {
    name,
    email: oneLine(seller.email),
    street: oneLine(seller.street),
    postcode: oneLine(seller.postcode),
    city: oneLine(seller.city),
    country: stated ?? countryOfVatId(vatId ?? "") ?? "DE",
    vatId,
    iban,
    ibanFrom: iban ? "document" : null,
  });
}
