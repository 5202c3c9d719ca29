import { ibanOf, referenceOf } from "../identifiers";
import { memoWith, readSepaTags } from "../sepa-tags";
import type { StatementEntry } from "../statement";
import type { Cells } from "./body";
import { partyIn, referencesIn } from "./party-in-text";
import type { Row } from "./rows";

/** Gives the entry who was paid and what for. */
export function addTexts(entry: StatementEntry, row: Row, cells: Cells): StatementEntry {
  const description = cells.text(row, "description");
  const tagged = readSepaTags(cells.joined(row, "memo"));
  let memo = tagged.memo.includes(description) ? tagged.memo : `${description} ${tagged.memo}`.trim();
  entry.party = cells.text(row, "party") || cells.joined(row, entry.amountCents < 0 ? "payee" : "payer");
  entry.partyIban = ibanOf(cells.text(row, "partyIban"));
  entry.bookingText = cells.text(row, "bookingText");
  if (!entry.party && description) {
    // Card statements set the town apart.
    entry.party = partyIn(description).party ?? cells.parts(row, "description")[0];
  } else if (!cells.has("party", "payer", "payee")) {
    const found = partyIn(memo);
    const [first, second] = found.kind ? cells.parts(row, "memo") : [];
    [entry.party, memo] = [(first === found.kind && second) || found.party, found.memo];
    entry.partyIban ??= found.partyIban;
    entry.bookingText ||= found.kind;
  }
  const appended = referencesIn(memo);
  entry.memo = memoWith(memo, tagged.ultimateParty, entry.party);
  entry.endToEndId = referenceOf(cells.text(row, "endToEndId") || (tagged.endToEndId ?? appended.endToEndId));
  entry.creditorId = cells.text(row, "creditorId") || (tagged.creditorId ?? appended.creditorId);
  entry.bankReference = cells.text(row, "bankReference").replace(/^'|'$/g, "");
  return entry;
}
