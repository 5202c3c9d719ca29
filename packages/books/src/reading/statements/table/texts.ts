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
  if (!entry.party && description) {
    // Card statements set the town apart by spaces, which are gone from the tidied text.
    const spaced = row.cells.find(
      (cell) => cell.includes("   ") && description.startsWith(cell.slice(0, cell.indexOf("   "))),
    );
    entry.party = partyIn(description).party ?? (spaced?.split("   ")[0] || description);
  } else if (!cells.has("party", "payer", "payee")) {
    const found = partyIn(memo);
    [entry.party, memo] = [found.party, found.memo];
    entry.partyIban ??= found.partyIban;
  }
  const appended = referencesIn(memo);
  entry.memo = memoWith(memo, tagged.ultimateParty, entry.party);
  entry.bookingText = cells.text(row, "bookingText");
  entry.endToEndId = referenceOf(cells.text(row, "endToEndId") || (tagged.endToEndId ?? appended.endToEndId));
  entry.creditorId = cells.text(row, "creditorId") || (tagged.creditorId ?? appended.creditorId);
  entry.bankReference = cells.text(row, "bankReference").replace(/^'|'$/g, "");
  return entry;
}
