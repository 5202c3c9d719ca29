import { fold } from "@prokura/core/pure";
import { currencyOf } from "../identifiers";
import type { ColumnMeaning } from "../mapping";

const other =
  "(zahlungsbeteiligte[rn]?|gegenpartei|gegenseite|gegenkonto|partner|counterparty|counterpart|kontrahent|gegenkontoinhaber)";
const payer =
  "(auftraggeber(in)?|zahlungspflichtige[rn]?|zahler(in)?|absender|sender|payer|remitter|debtor|originator)";
const payee = "((zahlungs)?empfae?nger(in)?|begue?nstigte[rn]?|payee|recipient|beneficiary|creditor)";
const either = `(${payer}(or|oder)?${payee}|${payee}(or|oder)?${payer})`;
const iban = "(iban|kontonummer|kontonr|konto|account(number|no)?)";

/** Of two columns that mean the same, the one whose pattern comes first is taken. */
const patterns: [ColumnMeaning, string][] = [
  [
    "date",
    "buchungs(tag|datum)|buchung|buchdatum|gebuchtam|datumderbuchung|eingangstag|dateofreceipt|(booking|book|posting|posted|entry)date|booked(at|on)?",
  ],
  [
    "date",
    "(completed|completion|settlement)date|datecompleted|(completed|settled|finished)(at|on)|abschlussdatum|datumdesabschlusses|datumderabwicklung|ausgefue?hrtam|abrechnungs(tag|datum)|abgeschlossenam|ausfue?hrungs(tag|datum)",
  ],
  ["date", "datum|date|tag"],
  [
    "valueDate",
    "wert|valuta(datum|date|tag)?|wertstellung(s(datum|tag)|valuta)?|(value|interest)date|zinsdatum",
  ],
  [
    "startDate",
    "(beleg|kauf|transaktions|umsatz|zahlungs|vorgangs|auftrags|start)(datum|tag)|datum(des|der)(beginns|transaktion|vorgangs|zahlung)|(started|transaction|operation|payment|purchase|voucher|emitted)date|getae?tigtam|datestarted|(created|emitted)(at|on|date)?|effectiveat|arrivaldate|erstelltam|date(and)?time|datum(und)?(uhr)?zeit|timestamp|zeitpunkt",
  ],
  ["amount", "betrag|amount|umsatz|buchungsbetrag|brutto|gross"],
  [
    "amount",
    "(zahlungs|gesamt|umsatz|transaktions|abrechnungs|brutto|ausgangs)betrag|(payment|total|transaction|billing|gross|source)amount|betraginkontowae?hrung",
  ],
  ["amount", "summe|total|value|netto|net(amount)?"],
  [
    "debit",
    "soll(betrag|umsatz)?|(betrag|umsatz)soll|belastung(en)?|(geld|zahlungs)?ausg(ang|ae?nge)|ausgaben?|abgang|auszahlung(en)?|lastschrift|debit(amount)?|(money|paid)out|withdrawals?|outflow",
  ],
  [
    "credit",
    "haben(betrag|umsatz)?|(betrag|umsatz)haben|gutschrift(en)?|(geld|zahlungs)?eing(ang|ae?nge)|einnahmen?|zugang|einzahlung(en)?|credit(amount)?|(money|paid)in|deposits?|inflow",
  ],
  [
    "direction",
    "(sh|sollhaben|habensoll)(kz|kennzeichen)?|(debitcredit|creditdebit|cd|dc|drcr|crdr)(indicator)?|richtung|direction|side|vorzeichen",
  ],
  [
    "currency",
    "(buchungs|zahlungs|konto|abrechnungs|umsatz|ausgangs)?wae?hrung|(payment|account|billing|source)?currency(code)?|whg|wkz|ccy",
  ],
  [
    "foreignAmount",
    "(original|ursprungs|fremdwae?hrungs|ziel)betrag|(betrag|umsatz)(in)?fremdwae?hrung|ursprue?nglicherbetrag|(orig(inal)?|local|foreign(spend)?|target|exchangeto)amount|amountforeigncurrency",
  ],
  [
    "foreignCurrency",
    "(original|ursprungs|fremd|ziel)wae?hrung|localamountcurrency|(orig(inal)?|local|(type)?foreign|target)currency|exchangeto",
  ],
  [
    "balance",
    "(wallet|laufender)?(saldo|kontostand|guthaben)(nach(der)?(buchung|umsatz|transaktion))?|(running|account|wallet)?balance(after(transaction|payment)?)?",
  ],
  ["fee", "gebue?hr(en)?|entgelt|fee|sourcefeeamount|betragderausgangsgebue?hr"],
  ["status", "(buchungs|umsatz|transaktions|transaction|booking)?status|state|info"],
  ["effect", "auswirkungaufguthaben|balanceimpact"],
  [
    "account",
    "(iban)?auftragskonto|ibankontoinhaber|auftraggeberkonto|ibanauftraggeberkonto|eigen(eiban|eskonto)|(konto|account|wallet|own)iban|ibandeskontos|konto|account",
  ],
  [
    "partyIban",
    `${iban}(de[rs])?(${other}|${payer}s?|${payee}s?|${either})|(${other}|${payee}|${payer}|${either})s?${iban}|gegen(konto|iban)`,
  ],
  ["partyIban", `iban|${iban}${iban}`],
  ["partyIban", "kontonummer|kontonr|accountnumber"],
  [
    "party",
    `(name)?${either}(name)?|(name(de[rs])?)?${other}(name)?|name|merchant(name)?|hae?ndler(name)?|akzeptanzstelle|transaktionspartner|geschae?ftspartner`,
  ],
  ["payer", `(name(des)?)?${payer}s?(name)?|sourcename|quellenname|von|from`],
  ["payee", `(name(des)?)?${payee}s?(name)?|targetname|an|to`],
  [
    "memo",
    "(vorgang|text|weitere)?verwendungszwecke?(zeile)?|vwz|zweck|(payment)?(reference|purpose)|zahlungsreferenz|memo|betreff|subject|nachricht|message|mitteilung|remittanceinformation|reason(forpayment)?|label|rechnungsnummer|invoice(number|id)|artikelbezeichnung|itemtitle|umsatztext|(buchungs|umsatz|payment|transaction)?details|text",
  ],
  ["description", "(transaktions|umsatz)?beschreibung|(transaction)?description|bezeichnung|narrative"],
  [
    "bookingText",
    "(umsatz|buchungs|transaktions|zahlungs)(art|typ)|vorgang|typ|art|(transaction|booking|payment|operation)?type|paymentmethod|zahlungsmethode|(booking|posting)text",
  ],
  ["endToEndId", "(kundenreferenz)?end(to|2)?end(id|ref|referenz)?|eref|kundenreferenz|customerreference"],
  ["creditorId", "glae?ubiger(id|identifikationsnummer)|creditor(id|identifier)"],
  [
    "bankReference",
    "transaktions(code|id|nummer)|transaction(id|code)|(transferwise|zahlungs|umsatz|payment)id|buchungsreferenz|bankreferenz",
  ],
  // Each of these means one thing at one bank and another at the next: see `inContext`.
  ["bookingText", "buchungstext"],
  ["memo", "referenz|hinweis|note"],
];

/** An umlaut is folded, spelled out, or lost to a wrong encoding. */
const matchers = patterns.map(([meaning, pattern]) => ({
  meaning,
  pattern: new RegExp(`^(${pattern.replace(/[aou]e\?/g, "($&|a)?")})(utc|local|lokal)?$`),
}));

/** "Betrag (€)", "Umsatz in EUR" */
export function currencyInHeading(heading: string): string | undefined {
  return currencyOf(/(?:[ (_[]|(?=[€$£]))([A-Za-z]{3}|Euro|[€$£])[)\]]?$/.exec(heading.trim())?.[1] ?? "");
}

export function lettersOf(heading: string): string {
  const bare = currencyInHeading(heading)
    ? heading.trim().replace(/( in)?[ (_[]*(Euro|[A-Za-z]{3}|[€$£])[)\]]?$/, "")
    : heading;
  return fold(bare.slice(0, 100)).replace(/\((?!.*(fremd|foreign)).*\)|[^a-z]/g, "");
}

export function meaningOf(heading: string): { meaning: ColumnMeaning; rank: number } | undefined {
  const letters = lettersOf(heading);
  const rank = matchers.findIndex(({ pattern }) => pattern.test(letters));
  const meaning = matchers[rank]?.meaning;
  return meaning && { meaning, rank };
}

export function meaningsIn(headings: string[]): Set<ColumnMeaning> {
  return new Set(headings.slice(0, 200).flatMap((heading) => meaningOf(heading)?.meaning ?? []));
}

export const dateMeanings: ColumnMeaning[] = ["date", "startDate", "valueDate"];
export const amountMeanings: ColumnMeaning[] = ["amount", "debit", "credit"];

export function namesDateAndAmount(meanings: Set<ColumnMeaning>): boolean {
  return [dateMeanings, amountMeanings].every((group) => group.some((meaning) => meanings.has(meaning)));
}
