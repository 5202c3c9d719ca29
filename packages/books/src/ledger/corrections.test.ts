import type { Part } from "@prokura/db";
import fc from "fast-check";
import { expect, test } from "vitest";
import { correctionsFor } from "./corrections";
import { balancesOf, viewOf } from "./fixtures";
import { type AnyEntry, standing, type Unbooked } from "./journal";
import { postTransaction } from "./transaction-rules";

function spent(bookedOn: string, part: Omit<Part, "amount">, taxedOn: string | null = null): Unbooked {
  const parts = [{ ...part, amount: -119_00 }];
  const row = {
    amount: -119_00,
    currency: "EUR",
    euros: null,
    status: "booked",
    parts,
    bookedOn,
    taxedOn,
  } as const;
  return {
    kind: "transaction",
    voucher: "U-1",
    currency: "EUR",
    bookedOn,
    postings: postTransaction(row, [], "bank"),
  };
}

/** One transaction's entries, in memory. */
function journal() {
  const entries: AnyEntry[] = [];
  return {
    postings: () => entries.flatMap(({ postings }) => postings),
    rebook(wanted: Unbooked, openFrom?: string): Unbooked[] {
      const added = correctionsFor(standing(entries), [wanted], openFrom);
      for (const entry of added)
        entries.push({ reversesId: null, ...entry, id: entries.length + 1 } as AnyEntry);
      return added;
    },
  };
}

const office = { category: "office", vat: "vat19" } as const;

test("a new category for January's payment of a December receipt leaves the VAT of both months as it is", () => {
  const { rebook, postings } = journal();
  rebook(spent("2027-01-10", office, "2026-12-20"));
  rebook(spent("2027-01-10", { ...office, category: "software" }, "2026-12-20"), "2027-01-01");
  expect(viewOf(postings(), "sollOn")).toEqual({ "12 19 net": -100_00, "12 19 tax": -19_00 });
  expect(balancesOf(postings())).toEqual({ software: 100_00, inputVat: 19_00, bank: -119_00 });
});

test("a receipt from a closed month counts in the first open one, and stays there once that month is reopened", () => {
  const { rebook, postings } = journal();
  rebook(spent("2027-02-10", office, "2026-12-20"), "2027-01-01");
  expect(rebook(spent("2027-02-10", office, "2026-12-20"))).toEqual([]);
  rebook(spent("2027-02-10", { ...office, category: "software" }, "2026-12-20"));
  expect(viewOf(postings(), "sollOn")).toEqual({ "01 19 net": -100_00, "01 19 tax": -19_00 });
});

test("whatever is closed and reopened, no closed day is posted to, the accounts follow the record, and it comes to rest", () => {
  const days = fc.constantFrom("2026-11-05", "2026-12-20", "2027-01-10", "2027-02-14");
  const step = fc.record({
    category: fc.constantFrom("office", "software"),
    vat: fc.constantFrom("vat19", "vat7", "none", "euService"),
    taxedOn: fc.option(days),
    openFrom: fc.constantFrom(undefined, "2026-12-01", "2027-01-01", "2027-02-01", "2027-03-01"),
  });
  fc.assert(
    fc.property(days, fc.array(step, { maxLength: 8 }), (bookedOn, steps) => {
      const { rebook, postings } = journal();
      rebook(spent(bookedOn, office));
      for (const { taxedOn, openFrom, ...part } of steps) {
        const wanted = spent(bookedOn, part, taxedOn);
        const posted = rebook(wanted, openFrom).flatMap((entry) => [
          entry.bookedOn,
          ...entry.postings.flatMap(({ sollOn, istOn, cashOn }) => [sollOn, istOn, cashOn]),
        ]);
        expect(posted.filter((day) => day && openFrom && day < openFrom)).toEqual([]);
        expect(balancesOf(postings())).toEqual(balancesOf(wanted.postings));
        for (const view of ["sollOn", "cashOn"] as const)
          expect(viewOf(postings(), view, { byMonth: false })).toEqual(
            viewOf(wanted.postings, view, { byMonth: false }),
          );
        expect(rebook(wanted, openFrom)).toEqual([]);
      }
    }),
    { seed: 9, numRuns: 300 },
  );
});
