import { type Cents, fold, sum } from "@prokura/core/pure";
import { type Amount, amountsIn, percentagesIn } from "./amounts";
import { column, meaningOf, type Sheet, wordsBefore } from "./sheet";

/** `grand` is the total by name. A `total` may as well be that of the net amounts or of one page. */
export type Role =
  "grand" | "total" | "due" | "paid" | "change" | "tip" | "prepaid" | "net" | "tax" | "aside";

/** An amount and what its label says it is. */
export interface Figure {
  /** Without its sign. */
  cents: Cents;
  isNegative: boolean;
  written: string;
  row: number;
  role?: Role;
  /** Folded. It stands before the amount, or else above it. */
  label: string;
}

const tax = String.raw`(?:\bmw\.?-?s[t1]|\bmust\b|\bust\b|steuer(?!frei|pflicht|berat)|\bvat\b|\btax(?:es)?\b|\b[gh]st\b|\btva\b|\bbtw\b)`;
export const taxWord = new RegExp(tax);
// OCR often takes the m of a till for an n.
const total = String.raw`(?:su[mn]{2}e\b|\btota[l1]|gesa[mn]t|betrag|preis|amount)`;
const including = String.raw`\b(?:in[kc]l|einschl|mit\b|with\b|inc\b)`;

const roles: [Role, RegExp][] = [
  [
    "aside",
    /skonto|der (?:zu|ab)schlage|punkte|gespart|ersparnis|you saved|kapital|ubertrag|carried|previous|vorherig|kurs\b|exchange rate/,
  ],
  ["change", /rue?ckg|wechselgeld|\bzurue?ck\b|restgeld|\bchange\b/],
  ["paid", new RegExp(`${including}.{0,8}(?:trinkgeld|tip\\b)`)],
  ["tip", /trinkgeld(?! (?:ist )?nicht)|^\W*tip\W*(?:eur|usd|amount)?\W*$|gratuity/],
  ["grand", new RegExp(`${total}.*${including}.*${tax}`)],
  ["net", new RegExp(`(?:ohne|ex[kc]l|before|vor\\b|\\bex\\b).*${tax}|${total}.*zzgl`)],
  ["net", /^(?!.*(?:steuer|mwst|\bust\b|\bvat\b).* (?:auf|von|on|of)\b).*(?:netto|\bnet\b)/],
  ["net", /schensumme|zw\W*summe|sub.?total|warenwert|positions?summe|summe (?:der )?(?:pos|artikel)/],
  ["tax", taxWord],
  [
    "due",
    /zu ?(?:be)?zahlen|zahl(?:ungs)?betrag|rest(?:betrag|summe|forderung)|\boffen|fallige?r?|uberweis(?:en|ungsbetrag)|\bdue\b|payable|to pay|^balance\W*$|^saldo/,
  ],
  ["prepaid", /anzahlung|abschlag|vorauszahlung|bereits|erhalten|deposit|prepa(?:id|yment)|applied|guthaben/],
  [
    "paid",
    /gegeben|\bgeg\b|^\W*bar\b|bar(?:geld|zahlung)|\bcash\b|tender|karten?.?zahlung|(?:kredit|debit|bank|^)karte|\bec\b|card\b|\bvisa\b|maestro|amex|paypal|\bpaid\b|[eb]e?zahlt|^zahlung|payment/,
  ],
  [
    "grand",
    /(?:gesa[mn]t|rechnungs|end|gutschrifts?|erstattungs)-? ?(?:betrag|su[mn]{2}e)|brutto(?!preis)|endpreis|grand total|(?:invoice|order) (?:total|amount)|total (?:amount|price)|\bgross\b/,
  ],
  ["total", /su[mn]{2}e\b|\btota[l1]\b|gesa[mn]t|^\W*(?:betrag|(?:fahr|ticket)?preis|amount)\b/],
];

export function figuresIn(sheet: Sheet): Figure[] {
  return sheet.lines.flatMap((line, row) => {
    const amounts = amountsIn(line);

    const figures = amounts.map((amount, index): Figure => {
      const before = wordsBefore(line, amounts[index - 1]?.end ?? 0, amount.start);
      const labels = [...before.slice(0, 3), ...(isBare(line) ? heading(sheet, row, amount) : [])].map(fold);
      const label = labels.find((words) => meaningOf(roles, words)) ?? labels[0] ?? "";
      return {
        cents: Math.abs(amount.cents),
        isNegative: amount.cents < 0,
        written: line.slice(amount.start, amount.end),
        row,
        // A row of the VAT table sums up one rate, whatever its heading says.
        role: isOfOneRate(line, label) ? undefined : meaningOf(roles, label),
        label,
      };
    });
    return asRowOfSums(figures);
  });
}

/** That of a column names its only amount, or else the last if that is the sum of those above. */
function heading(sheet: Sheet, row: number, amount: Amount): string[] {
  const cell = { ...amount, row, text: "" };
  const above = column(sheet, cell, -1, 5).map(({ text }) => ({ text, cents: amountsIn(text)[0]?.cents }));
  const top = above.findIndex(({ cents }) => cents === undefined);
  const next = sheet.lines[row + 1] ?? "";
  const isLast = !isBare(next) || amountsIn(next).length === 0;
  const isWhole = top === 0 || sum(above.slice(0, top).map(({ cents = 0 }) => cents)) === amount.cents;
  return top >= 0 && isLast && isWhole ? [above[top]?.text ?? ""] : [];
}

function isBare(line: string): boolean {
  return !/\p{L}{4}/u.test(line);
}

function isOfOneRate(line: string, label: string): boolean {
  const role = meaningOf(roles, label);
  return (
    (role === "grand" || role === "total") &&
    percentagesIn(line).length > 0 &&
    !taxWord.test(label) &&
    !/in[kc]l/i.test(line)
  );
}

/** In "Total  0.93  0.06  0.99", the label is that of the largest. */
function asRowOfSums(figures: Figure[]): Figure[] {
  const [first, ...others] = figures;
  if (!first || (first.role !== "grand" && first.role !== "total") || others.some(({ role }) => role))
    return figures;
  const largest = figures.reduce((most, figure) => (figure.cents > most.cents ? figure : most));
  return figures.map((figure) => ({ ...figure, role: figure === largest ? first.role : undefined }));
}

export function amountsOf(figures: Figure[], ...wanted: Role[]): Cents[] {
  return figures.filter(({ role }) => role && wanted.includes(role)).map(({ cents }) => cents);
}
