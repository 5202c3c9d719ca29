import { anyOf } from "./phrases";

/** They pass on the money of many merchants, so their name and account say nothing of what was bought. */
export const middlemanIn = anyOf(
  "PayPal|Klarna|SumUp|Stripe|Mollie|Adyen|Zettle|iZettle|Squareup|Paddle|FastSpring|Digistore24|CopeCart|GoCardless",
  "PAYONE|Nexi|Concardis|TeleCash|First Data|Worldline|Unzer|VR Payment|Novalnet|Ratepay|Riverty|Billie GmbH|LogPay|Shopify Payments",
);

export const bankIn = anyOf(
  "*bank|Bankhaus|*sparkasse|Raiffeisen*|Sparda|KfW|DKB|ING-DiBa|comdirect|N26|Qonto|Olinda|Finom|Holvi|Kontist|FYRST|Solaris",
  "Revolut|Wise|bunq|Vivid Money|American Express|Amex|Barclays|Mastercard|Visa|Kartenzahlung|Abrechnung Karte",
);

const cardWords = /^(?:(?:visa|mastercard|debit\w*|kartenzahlung|girocard|pos|www)\b[\s.:/-]*)+/i;
const inName = [/^[^*]{2,20}\*\s*(.+)/, /^sumup\s+\.(.+)/i, /^(.+?) via /i];
const inMemo = [
  /(?:einkauf|kauf|zahlung|purchase|payment) (?:bei|an|at|to) ([^,;]+)/i,
  /PP\.\d+\.PP[\s/.]+([^,]+),/,
  /^([^/]{3,60})(?:\/[^/]*)?\/\//,
];

export function withoutCardWords(party: string): string {
  return party.replace(cardWords, "");
}

/** Whom a middleman or a card has paid, where the statement says. */
export function merchantIn(party: string, memo: string): string | undefined {
  const found = [...inName.map((form) => form.exec(party)), ...inMemo.map((form) => form.exec(memo))];
  return found
    .map((match) => match?.[1]?.replace(/\b(?:AWV-|EREF|MREF|ABBUCHUNG VOM).*/i, "").trim())
    .find((name) => name && /\p{L}{2}/u.test(name));
}
