import { centsOf, signed } from "./cents";
import { currencyOf } from "./identifiers";
import type { StatementEntry } from "./statement";

const figure = String.raw`(\d{1,3}(?:[.,]\d{3}){1,3}|\d{1,9})[.,](\d\d)(?![.,]?\d)`;
const foreignAmounts = new RegExp(
  String.raw`(?<![\d.,])${figure}-? ?([A-Z]{3})\b|\b([A-Z]{3}) ?-?${figure}`,
  "g",
);
/** Currencies whose codes are words too, and in a memo nearly always that. */
const words = /^(ALL|TOP|CUP|BAM|BOB|GEL|MAD|PEN|SOS|MOP|DEM|ATS|VES|STD|USS|USN|BTN|KGS|AMD|SIT|MTL|SDD)$/;

/** Card payments abroad name what they cost there only in the memo: "12,00 USD" or "USD 12.00". */
function foreignAmountIn({ memo, currency, amountCents }: StatementEntry): StatementEntry["foreign"] {
  if (!memo || !/\d[.,]\d\d/.test(memo)) return undefined;
  for (const match of memo.matchAll(foreignAmounts)) {
    const code = match[3] ?? match[4] ?? "";
    if (code === currency || !currencyOf(code) || words.test(code)) continue;
    const cents = centsOf((match[1] ?? match[5] ?? "").replace(/\D/g, ""), match[2] ?? match[6]);
    if (cents) return { amountCents: signed(cents, amountCents < 0), currency: code };
  }
  return undefined;
}

/** Leaves out what is empty, and control characters: PostgreSQL cannot store a NUL. */
export function finishEntry(draft: StatementEntry): StatementEntry {
  draft.foreign ??= foreignAmountIn(draft);
  const entry: Record<string, unknown> = {};
  for (const key in draft) {
    const value = draft[key as keyof StatementEntry];
    if (value === undefined || value === "") continue;
    entry[key] = typeof value === "string" && /\p{Cc}/u.test(value) ? value.replace(/\p{Cc}/gu, "") : value;
  }
  return entry as unknown as StatementEntry;
}
