import type { Context, Reading, Sentence } from "@prokura/core";
import { vendors } from "@prokura/db";
import { or } from "drizzle-orm";
import { isSameWord, parseName } from "../clients/names";
import { mentionsVendor } from "../vendors/find";
import { email } from "./clients";
import { isPadding, isWholly, phrase, Scan, trimmed } from "./grammar/scan";
import { takePaymentDays } from "./grammar/terms";

const vendor = "lieferant(?:en|in)?|kreditor(?:en)?|dienstleister|vendor|supplier";

const patterns = {
  number: phrase(String.raw`(?:${vendor}) (?:nr\.? |no\.? )?(7\d{4})`),
  iban: phrase(
    String.raw`(?:(?:mit |with )?(?:der )?iban:? (?:ist |is |auf |to )?)?([a-z]{2}\d\d(?: ?(?=[a-z]{0,3}\d|[A-Z]{4} ?\d)[a-z\d]{4}){2,7}(?: ?\d{1,3})?)`,
  ),
  newName: phrase(
    `(?:neue[rn]? |new )(?:${vendor}):? ([^,;]+)|(?:lege?|add|nimm) ([^,;]+?) (?:als|as an?) (?:neuen? |new )?(?:${vendor})`,
  ),
  aboutBills: phrase(`${vendor}|~rechnung~|bills?|iban|skonto|gutschrift|euro?|betrag`),
};

const [mostWords, mostCandidates] = [20, 200];

/** The words of the sentence that name a vendor, for `findVendor`. The name with most of its words there counts. */
export async function namedVendor({ tx }: Context, scan: Scan): Promise<string | undefined> {
  const number = scan.take(patterns.number);
  if (number) return number;
  const words = (scan.rest.toLowerCase().match(/[\p{L}\d]{2,}/gu) ?? [])
    .filter((word) => /\p{L}/u.test(word) && !isPadding(word) && !isWholly(patterns.aboutBills, word))
    .slice(0, mostWords);
  if (words.length === 0) return undefined;
  const candidates = await tx
    .select({ name: vendors.name })
    .from(vendors)
    .where(or(...words.map(mentionsVendor)))
    .limit(mostCandidates);
  const [best] = candidates
    .map(({ name }) => parseName(name).words.filter((own) => words.some((word) => isSameWord(own, word))))
    .sort((one, other) => other.length - one.length);
  return best?.join(" ") || undefined;
}

export const takeIban = (scan: Scan): string | undefined => scan.take(patterns.iban);

function takeDetails(scan: Scan): Reading["input"] {
  return { iban: takeIban(scan), email: scan.take(email), paymentDays: takePaymentDays(scan) };
}

export async function readOneVendor(context: Context, { text }: Sentence): Promise<Reading> {
  return { input: { vendor: await namedVendor(context, new Scan(text)) } };
}

export async function readNewVendor(_: Context, { text }: Sentence): Promise<Reading> {
  const scan = new Scan(text);
  const details = takeDetails(scan);
  const name = trimmed(scan.take(patterns.newName)?.replace(/\b(anlegen|erfassen|hinzufügen)\b/i, "") ?? "");
  return { input: { name: name || undefined, ...details }, needsForm: true };
}

export async function readVendorChange(context: Context, { text }: Sentence): Promise<Reading> {
  const scan = new Scan(text);
  const details = takeDetails(scan);
  const input = { vendor: await namedVendor(context, scan), ...details };
  return { input, needsForm: !Object.values(details).some(Boolean) };
}
