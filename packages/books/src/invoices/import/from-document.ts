import { sameWords, type Text } from "@prokura/core";
import type { Company, Party, ReadDocument } from "@prokura/db";
import { isSameName, parseName } from "../../clients/names";
import { isCreditNote } from "../../receipts/values";
import { oneLine } from "../../vendors/from-document";
import { longestNumber } from "./form";
import { addedByRate, grossOf, negatedRates, summedUp } from "./rates";
import { type Candidate, type Stated, type Verdict, verdict } from "./stated";

type Own = Pick<Company, "name" | "vatId">;

export function isCompany({ name, vatId }: Own, party: Partial<Party> = {}): boolean {
  if (vatId && party.vatId) return vatId === party.vatId.replace(/\s/g, "").toUpperCase();
  return Boolean(
    name && party.name && (sameWords(name, party.name) || isSameName(parseName(name), parseName(party.name))),
  );
}

const words = {
  read: {
    de: "Aus dem Bild oder Text der Datei gelesen. Prüfen und bestätigen Sie die Werte.",
    en: "Read from the file's picture or text. Check the values and confirm them.",
  },
  incoming: {
    de: "Diese Rechnung ist an Sie gerichtet. Laden Sie sie unter „Eingangsrechnungen“ hoch.",
    en: "This invoice is addressed to you. Upload it under “Bills”.",
  },
  sums: {
    de: "Die Beträge je Steuersatz ergeben nicht den Gesamtbetrag. Prüfen Sie die Werte.",
    en: "The amounts by VAT rate do not add up to the total. Check the values.",
  },
  prepaid: {
    de: "Ein Teil war schon bezahlt. Tragen Sie ein, wann. Gab es dafür eine Abschlagsrechnung, die Sie auch übernehmen, tragen Sie hier nur die restlichen Beträge ein.",
    en: "A part had been paid already. Enter when. If it had a deposit invoice that you bring in too, enter only the remaining amounts here.",
  },
} satisfies Record<string, Text>;

function doubtAbout(reading: ReadDocument, company: Own, addsUp: boolean): Verdict | undefined {
  const { readBy, seller, buyer, prepaid } = reading;
  if (readBy !== "xml") return verdict("unsure", "unconfirmed", words.read);
  if (!isCompany(company, seller)) {
    if (isCompany(company, buyer)) return verdict("faulty", "incoming", words.incoming);
    const name = oneLine(seller.name) ?? "";
    return verdict("unsure", "otherSeller", {
      de: `Als Aussteller ist „${name}“ genannt. Bestätigen Sie die Werte, wenn das Ihr Unternehmen ist.`,
      en: `It names “${name}” as the seller. Confirm the values if that is your business.`,
    });
  }
  if (!addsUp) return verdict("unsure", "sumsDiffer", words.sums);
  return prepaid ? verdict("unsure", "prepaid", words.prepaid) : undefined;
}

/** A credit note is known by its type or by its minus. */
export function statedInDocument(reading: ReadDocument, company: Own): Stated & Pick<Candidate, "verdict"> {
  const { gross, buyer = {}, payment, suppliedOn, suppliedUntil, prepaid } = reading;
  const sign = (gross ?? 0) < 0 ? -1 : 1;
  const rates = addedByRate(sign < 0 ? negatedRates(reading.rates) : reading.rates);
  const addsUp = gross !== undefined && grossOf(rates) === Math.abs(gross);
  const creditNote = sign < 0 || isCreditNote(reading);
  const [discount] = payment.cashDiscounts ?? [];
  const { code, exemptionReason } = reading.rates.find(({ rate }) => rate === 0) ?? {};
  const text = (value?: string, most?: number): string | undefined => oneLine(value, most) ?? undefined;
  const { street, postcode, city, email, contactName } = buyer;
  return {
    values: {
      number: text(reading.number, longestNumber),
      client: text(buyer.name),
      vatId: text(buyer.vatId, 30),
      country: buyer.country,
      issuedOn: reading.issuedOn,
      dueOn: reading.dueOn,
      suppliedOn: suppliedUntil ?? suppliedOn,
      currency: reading.currency,
      ...(addsUp ? summedUp(rates) : { gross: gross && Math.abs(gross) }),
      paid: prepaid ? Math.abs(prepaid) : undefined,
      ...(creditNote && { creditNote, corrects: text(reading.precedingNumber, longestNumber) }),
    },
    rates: addsUp ? rates : undefined,
    lines: reading.lines.map((line) => ({
      ...line,
      net: sign * line.net,
      quantity: sign * (line.quantity ?? 1),
    })),
    buyer: Object.fromEntries(
      Object.entries({ street, postcode, city, email, contactName }).flatMap(([name, value]) =>
        value ? [[name, text(value)]] : [],
      ),
    ),
    terms: {
      suppliedFrom: suppliedOn,
      orderReference: text(reading.orderReference, 100),
      cashDiscountDays: discount?.days,
      cashDiscountPercent: discount?.percent,
    },
    exemption: { code, exemptionReason: text(exemptionReason) },
    verdict: doubtAbout(reading, company, addsUp),
  };
}
