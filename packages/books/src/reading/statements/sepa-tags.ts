import { referenceOf } from "./identifiers";

export interface SepaText {
  memo: string;
  endToEndId?: string;
  creditorId?: string;
  /** For whom a payment service collected or paid. */
  ultimateParty?: string;
}

const tags = /(EREF|KREF|MREF|CRED|DEBT|COAM|OAMT|SVWZ|ABWA|ABWE|IBAN|BIC|PURP|BREF|RREF)\+/;

/** MT940, and the CSV files made from it, pack the fields of a SEPA payment into the memo (DFÜ-Abkommen, Anlage 3). */
export function readSepaTags(text: string): SepaText {
  if (!text.includes("+")) return { memo: text };
  const [untagged = "", ...rest] = text.split(tags);
  const values: Record<string, string> = {};
  for (let at = 0; at < rest.length; at += 2) values[rest[at] ?? ""] ??= rest[at + 1]?.trim() ?? "";
  return {
    memo: `${untagged.trim()} ${values.SVWZ ?? ""}`.trim(),
    endToEndId: referenceOf(values.EREF),
    creditorId: values.CRED?.split(" ")[0],
    ultimateParty: values.ABWA || values.ABWE,
  };
}

/** The shop behind a payment service says more than the service does, so the memo keeps it. */
export function memoWith(memo: string, ultimateParty: string | undefined, party: string | undefined): string {
  if (!ultimateParty || ultimateParty === party || memo.includes(ultimateParty)) return memo;
  return `${memo} ${ultimateParty}`.trim();
}
