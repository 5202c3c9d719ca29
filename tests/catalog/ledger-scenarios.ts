import { expect } from "vitest";
import { openBusiness } from "../invoices/support";

/** `invoices` is what the undo leaves, by number: each one's kind, status and what is open. */
const scenario = (input: object, invoices: string[], { isIssued = true } = {}) => ({
  async given(company, app) {
    const { draft, done } = await openBusiness(app, company);
    const invoice = await draft();
    if (isIssued) await done("invoice.issue", { invoice });
    return { invoice, ...input };
  },
  async compensated(company) {
    const rows = await company.rows("invoices", "number");
    expect(rows.map(({ kind, status, open }) => `${kind} ${status} ${open}`)).toEqual(invoices);
  },
});

const [unpaid, cancelled, cancellation] = [
  "invoice open 285600",
  "invoice cancelled 0",
  "cancellation settled 0",
];

export const ledgerScenarios = {
  "invoice.issue": scenario({}, [cancelled, cancellation], { isIssued: false }),
  "invoice.cancel": scenario({ reason: "Falsche Anschrift" }, [cancelled, cancellation, "invoice draft 0"]),
  "invoice.credit": scenario({ lines: [{ line: 1, quantity: 1 }] }, [
    unpaid,
    "credit cancelled 0",
    cancellation,
  ]),
  "invoice.mark_paid": scenario({ amount: 2800, cashDiscount: true }, [unpaid]),
  "invoice.write_off": scenario({}, [unpaid]),
};
