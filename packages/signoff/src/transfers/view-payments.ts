import type { Context } from "@prokura/core";
import { bills, billTransfers } from "@prokura/db";
import { eq } from "drizzle-orm";
import type { Signed, Stored } from "../stored-submission";

export interface PaymentStanding {
  /** Only the statement or a person makes it `paid`. */
  state: "prepared" | "paid" | "released";
  /** Withheld once scanning it would pay twice. */
  code?: string;
}

export async function viewPayments(
  { tx }: Context,
  { row, submission: { bank } }: Stored,
): Promise<Record<string, PaymentStanding> | undefined> {
  const { transfer } = row.snapshot as Signed;
  if (!bank || !transfer) return undefined;
  const shares = await tx
    .select({ billId: billTransfers.billId, isReleased: billTransfers.isReleased, status: bills.status })
    .from(billTransfers)
    .leftJoin(bills, eq(bills.id, billTransfers.billId))
    .where(eq(billTransfers.submissionId, row.id));
  return Object.fromEntries(
    transfer.payments.map((payment): [string, PaymentStanding] => {
      const share = shares.find(({ billId }) => billId === payment.bills[0]?.id);
      const state = share?.isReleased ? "released" : share?.status === "paid" ? "paid" : "prepared";
      return [payment.endToEndId, { state, code: state === "prepared" ? bank.codeOf(payment) : undefined }];
    }),
  );
}
