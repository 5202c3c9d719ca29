import { addDays } from "@prokura/core";
import { type Figure, figure } from "./figures";
import { onNewSite } from "./import-site";

const [few, many, perDay] = [500, 5000, 50];

/** Stripe's balance history: charges with their fees, and a payout at the end of each day. */
function stripeExport(charges: number): Uint8Array {
  const rows = Array.from({ length: charges }, (_, at) => {
    const day = addDays("2026-01-01", Math.floor(at / perDay));
    const charge = `txn_c${at},charge,ch_${at},119.00,2.00,117.00,eur,${day} 09:00,${day} 09:00,Bestellung ${at}\n`;
    const payout = `txn_p${at},payout,po_${at},-${117 * perDay}.00,0.00,-${117 * perDay}.00,eur,${day} 18:00,${day} 18:00,\n`;
    return (at + 1) % perDay === 0 ? charge + payout : charge;
  });
  return Buffer.from(
    `id,Type,Source,Amount,Fee,Net,Currency,Created (UTC),Available On (UTC),Description\n${rows.join("")}`,
  );
}

/** From the file's arrival until every charge, fee and payout is in the ledger. */
function timeToLedger(charges: number): Promise<number> {
  return onNewSite(
    async (site) => {
      await site.preview(stripeExport(perDay));
      const [bytes, began] = [stripeExport(charges), performance.now()];
      await site.commit(await site.preview(bytes));
      const [booked, expected] = [await site.categorised(), 2 * charges + charges / perDay];
      if (booked !== expected) throw new Error(`${booked} transactions were booked, not ${expected}.`);
      return performance.now() - began;
    },
    { categorises: true },
  );
}

export async function* providerFigures(): AsyncIterable<Figure> {
  const [small, large] = [await timeToLedger(few), await timeToLedger(many)];
  yield figure("providers: 5,000 Stripe charges into the ledger, against 500", "ms", large, {
    baseline: small,
    target: 12,
  });
}
