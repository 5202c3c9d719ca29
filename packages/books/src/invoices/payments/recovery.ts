import { type Context, type Day, sum } from "@prokura/core";
import { type Entry, standing } from "../../ledger/journal";
import { openItemOf } from "../../ledger/open-item";
import { totalOf } from "../../ledger/shares";
import { later } from "../../ledger/tax-days";
import type { Claim } from "./claim";
import { type NewPayment, recordPayment, reversePayment } from "./record";

function writeOffsOf({ entries }: Claim): Entry[] {
  return standing(entries).filter(({ kind }) => kind === "writeOff");
}

/** What a payment is measured against: where nothing else is open, it can only be for what was written off. */
export function asPayable(claim: Claim): Claim {
  if (claim.invoice.status !== "writtenOff" || claim.invoice.open !== 0) return claim;
  const writeOffs = writeOffsOf(claim);
  const postings = claim.entries
    .filter((entry) => !writeOffs.includes(entry))
    .flatMap((entry) => entry.postings);
  const item = openItemOf(claim.paper, postings);
  return { ...claim, ...item, invoice: { ...claim.invoice, open: totalOf(item.open).original } };
}

/** Money for a debt that was written off is taxed again when it comes (§ 17(2) no. 1 UStG). The rest stays lost. */
async function recover(
  context: Context,
  claim: Claim,
  planned: NewPayment[],
  paidOn: Day,
): Promise<string[]> {
  for (const entry of writeOffsOf(claim)) await reversePayment(context, claim, entry, paidOn);
  const lost = asPayable(claim).invoice.open - sum(planned.map(({ amount }) => amount));
  const lostOn = writeOffsOf(claim).reduce((last, { bookedOn }) => later(last, bookedOn), paidOn);
  const rest: NewPayment[] = lost > 0 ? [{ kind: "writeOff", paidOn: lostOn, amount: lost, euros: 0 }] : [];
  return recordEach(context, claim, [...planned, ...rest]);
}

async function recordEach(context: Context, { invoice }: Claim, all: NewPayment[]): Promise<string[]> {
  const ids: string[] = [];
  for (const payment of all) ids.push(await recordPayment(context, invoice, payment));
  return ids;
}

/** Records what was planned against `asPayable(claim)`. The ids come in the same order. */
export function recordPlanned(
  context: Context,
  claim: Claim,
  planned: NewPayment[],
  paidOn: Day,
): Promise<string[]> {
  return claim.invoice.open === 0
    ? recover(context, claim, planned, paidOn)
    : recordEach(context, claim, planned);
}
