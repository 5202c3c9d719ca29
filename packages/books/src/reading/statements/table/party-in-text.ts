import { ibanOf } from "../identifiers";

const iban = String.raw`[A-Z]{2}\d\d[A-Z\d]{11,30}`;
const legalForm = String.raw`(?:GmbH (?:&|\+|u\.|und) Co\.? ?KG|g?GmbH|GMBH|mbH|UG(?: \(haftungsbeschränkt\))?|AG|SE|KG|OHG|GbR|eG|e\. ?[KV]\.|Ltd\.?|Limited|Inc\.?|LLC|B\.V\.|S\.C\.A\.?|S\.A\.)`;

const patterns = [
  // comdirect
  /^(?:Auftraggeber|Empfänger): ?(?<party>.{0,140}?) ?(?:Kto\/IBAN: ?(?<iban>\w+) ?)?(?:BLZ\/BIC: ?\w+ ?)?(?:Buchungstext: ?(?<memo>.*))?$/,
  /^Buchungstext: ?(?<memo>(?<party>[^,/]{2,60})?.*)$/,
  // Wise and Revolut
  /^(?:(?:Sent money|Paid|Transfer|Payment) to|(?:Received money|Payment|Transfer|Money added) from|To|From|An|Von|Zahlung von|Card transaction of .{1,30} issued by) (?<party>.{2,70}?)(?: with reference.*)?$/,
  // Commerzbank and Targobank begin with the name, and card terminals end it with their town.
  new RegExp(
    `^(?<party>\\D.{1,70}?) (?:; |[A-Z]{4}(?:DE|AT|CH|NL|FR|BE|LU|IE|GB|ES|IT|LT)[A-Z\\d]{2}(?:[A-Z\\d]{3})? )?(?<iban>${iban})(?<!ZZZ\\d+)(?<!: \\w+) (?:; )?(?<memo>.*)$`,
  ),
  /^(?<party>[^/]{2,60})(?:\/[^/]{2,40}\/[^/]{2,30}\/[A-Z]{2} |\/\/)/,
  // Sparda banks ran the name into the kind.
  /^(?<party>.{2,70}?)SEPA-[A-ZÜ]/,
  new RegExp(`^(?<party>.{2,60}? ${legalForm})(?: |,|$)`),
];

const leadingKind =
  /^((?:SEPA[- ])?(?:[\p{L}-]{0,12}(?:(?:ü|ue)berweisung|lastschrift|gutschrift)|kartenzahlung|dauerauftrag))(?: ;)? /iu;

/** For layouts that have no column for the other party. `kind` is the kind of transaction, where the text begins with it. */
export function partyIn(text: string): { kind?: string; party?: string; partyIban?: string; memo: string } {
  const [start = "", kind] = leadingKind.exec(text) ?? [];
  for (const pattern of patterns) {
    const found = pattern.exec(text.slice(start.length))?.groups;
    if (!found) continue;
    return { kind, party: found.party?.trim(), partyIban: ibanOf(found.iban), memo: found.memo ?? text };
  }
  return { kind, memo: text };
}

/** As Commerzbank and the cooperative banks append them to the text. */
export function referencesIn(text: string): { endToEndId?: string; creditorId?: string } {
  if (!text.includes(": ")) return {};
  return {
    endToEndId: /(?:End-to-End-Ref(?:\.|erenz)|EREF): (\S+)/.exec(text)?.[1],
    creditorId: /(?:Gläubiger-ID|ID des Auftraggebers|CRED): (\S+)/.exec(text)?.[1],
  };
}
