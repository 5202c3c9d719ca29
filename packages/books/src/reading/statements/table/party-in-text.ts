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
    `^(?<party>\\D.{1,70}?) (?:[A-Z]{6}[A-Z\\d]{2,5} )?(?<iban>${iban})(?<!ZZZ\\d+)(?<!ID: \\w+) (?<memo>.*)$`,
  ),
  /^(?:Kartenzahlung )?(?<party>[^/]{2,60})\/\//,
  new RegExp(`^(?<party>.{2,60}? ${legalForm})(?: |,|$)`),
];

/** For layouts that have no column for the other party. */
export function partyIn(text: string): { party?: string; partyIban?: string; memo: string } {
  for (const pattern of patterns) {
    const found = pattern.exec(text)?.groups;
    if (found) return { party: found.party?.trim(), partyIban: ibanOf(found.iban), memo: found.memo ?? text };
  }
  return { memo: text };
}

/** As Commerzbank and the cooperative banks append them to the text. */
export function referencesIn(text: string): { endToEndId?: string; creditorId?: string } {
  if (!text.includes(": ")) return {};
  return {
    endToEndId: /(?:End-to-End-Ref\.|EREF): (\S+)/.exec(text)?.[1],
    creditorId: /(?:Gläubiger-ID|CRED): (\S+)/.exec(text)?.[1],
  };
}
