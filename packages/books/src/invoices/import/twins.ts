import { type Context, formatDay } from "@prokura/core";
import { type Invoice, invoices } from "@prokura/db";
import { or, sql } from "drizzle-orm";
import { grouped } from "../../grouped";
import { formatMoney } from "../../paper";
import { partsOf } from "../find";
import { seriesIn } from "../issuing/series";
import { arrayOf } from "../list/conditions";
import type { Complete } from "./drafts";
import { grossOf } from "./rates";
import { type Candidate, type Verdict, verdict } from "./stated";

export type Stored = Pick<
  Invoice,
  "id" | "kind" | "status" | "gross" | "open" | "currency" | "issuedOn" | "clientId"
> & {
  number: string;
};

/** A spreadsheet drops zeros in front, and people write `2026/7` for `2026-007`. */
export const numberKey = (number: string): string => partsOf(number).join(" ") || number;

/** The invoices in the books that have a number like those which these have or name. */
export async function storedLike(
  { tx }: Context,
  candidates: readonly Candidate[],
): Promise<Map<string, Stored[]>> {
  const numbers = candidates.flatMap(({ values }) => [values.number ?? [], values.corrects ?? []].flat());
  const sequences = numbers.flatMap((number) => seriesIn(number).sequence?.toString() ?? []);
  const { id, kind, status, gross, open, currency, issuedOn, clientId, sequence } = invoices;
  const number = sql<string>`${invoices.number}`;
  const rows = await tx
    .select({ id, kind, status, gross, open, currency, issuedOn, clientId, number })
    .from(invoices)
    .where(
      or(
        sql`${number} in (select unnest(${arrayOf(numbers, "text")}))`,
        sql`${sequence} in (select unnest(${arrayOf(sequences, "int")}))`,
      ),
    );
  return grouped(rows, (row) => numberKey(row.number));
}

export function signedGross({ rates, values }: Complete): number {
  return values.creditNote ? 0 - grossOf(rates) : grossOf(rates);
}

export function sameStored(one: Complete, alike: readonly Stored[] = []): Stored | undefined {
  const { issuedOn, currency = "EUR" } = one.values;
  return alike.find(
    (there) => there.gross === signedGross(one) && there.issuedOn === issuedOn && there.currency === currency,
  );
}

/** Where the books have this invoice, or another under its number. */
export function againstStored(one: Complete, alike: readonly Stored[] = []): Verdict | undefined {
  const same = sameStored(one, alike);
  if (same) {
    const isPaidSince =
      same.open > 0 &&
      one.payments.some(({ amount, leaves }) => !leaves && (amount ?? same.gross) > same.gross - same.open);
    const [de, en] = isPaidSince
      ? [
          " Dort ist weniger bezahlt: Erfassen Sie die Zahlung an der Rechnung.",
          " Less is paid there: record the payment on the invoice.",
        ]
      : ["", ""];
    return verdict("known", "alreadyThere", {
      de: `${same.number} ist schon in den Büchern.${de}`,
      en: `${same.number} is in the books already.${en}`,
    });
  }
  const taken = alike.find(({ number }) => number === one.values.number);
  if (!taken) return undefined;
  const [day, amount] = [formatDay(taken.issuedOn ?? ""), formatMoney(taken.gross, taken.currency)];
  const message = {
    de: `Die Nummer ${taken.number} hat schon eine andere Rechnung: vom ${day} über ${amount}.`,
    en: `Another invoice has the number ${taken.number} already: of ${day}, for ${amount}.`,
  };
  return verdict("faulty", "numberTaken", message, "number");
}

export function againstEarlier(one: Complete, earlier: Complete): Verdict {
  const { name = "" } = earlier.source ?? {};
  const isSame = signedGross(one) === signedGross(earlier) && one.values.issuedOn === earlier.values.issuedOn;
  return isSame
    ? verdict("known", "repeated", { de: `Steht auch in „${name}“.`, en: `It is in “${name}” too.` })
    : verdict(
        "faulty",
        "numberTwice",
        {
          de: `In „${name}“ hat eine Rechnung mit anderem Datum oder Betrag dieselbe Nummer.`,
          en: `In “${name}” an invoice with another date or amount has the same number.`,
        },
        "number",
      );
}

/**
 * An invoice that is both in a list and there as a file comes in once: with the list's payments, and the file as its
 * original. The list vouches for what was read from a PDF, and an e-invoice knows the rest better.
 */
export function joinedWithDocuments(candidates: readonly Candidate[]): Candidate[] {
  const keyOf = ({ values }: Candidate, number = values.number ?? ""): string =>
    `${numberKey(number)} ${values.gross} ${Boolean(values.creditNote)}`;
  const files = candidates.filter(({ originalId }) => originalId);
  // A number that was misread may still be in the file's name.
  const byName = files.flatMap((one) =>
    (one.verdict ? (one.source?.name.replace(/\.\w+$/, "").split(/[_ ]/) ?? []) : []).map(
      (word) => [keyOf(one, word), one] as const,
    ),
  );
  const documents = new Map([
    ...byName,
    ...files.filter(({ values }) => values.number).map((one) => [keyOf(one), one] as const),
  ]);
  const joined = new Set<Candidate>();
  const all = candidates.map((listed): Candidate => {
    const document =
      listed.originalId || listed.verdict?.kind === "skipped" ? undefined : documents.get(keyOf(listed));
    if (!document || document.verdict?.kind === "faulty" || joined.has(document)) return listed;
    joined.add(document);
    const { originalId, values, verdict: doubt, ...stated } = document;
    if (doubt) return { ...listed, originalId };
    const { paidOn, paid, paidEuros, cashDiscount } = listed.values;
    const given = Object.fromEntries(Object.entries(values).filter(([, value]) => value !== undefined));
    const { source, line, payments } = listed;
    const paidAsListed = { paidOn, paid, paidEuros, cashDiscount };
    return {
      ...listed,
      ...stated,
      source,
      line,
      payments,
      originalId,
      values: { ...listed.values, ...given, ...paidAsListed },
    };
  });
  return all.filter((one) => !joined.has(one));
}
