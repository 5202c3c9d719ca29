import { type Context, Refusal, refuse } from "@prokura/core";
import type { Invoice, Paper } from "@prokura/db";
import { taxDayOf } from "../../ledger/tax-days";
import type { Gap } from "../../paper";
import { closingPage } from "../../periods/refusal";
import { limitWarnings } from "../../taxes/estimate/limit-warning";
import { checkInvoice } from "../paper-of";
import { type Claim, loadClaim } from "../payments/claim";
import { depositsOf } from "./deposits";

export interface IssuePlan {
  draft: Invoice;
  paper: Paper;
  warnings: Gap[];
  deposits: Claim[];
  replaced?: Claim;
}

/** What issuing this draft now would come to. Refuses with all that is `missing` for it. */
export async function planIssue(context: Context, draft: Invoice): Promise<IssuePlan> {
  if (draft.number) {
    refuse("alreadyIssued", {
      de: `Die Rechnung ${draft.number} ist schon ausgestellt.`,
      en: `Invoice ${draft.number} has been issued already.`,
    });
  }
  const { paper, missing, warnings } = await checkInvoice(context, draft);
  if (missing.length > 0) {
    throw new Refusal(
      missing.map(({ code, at, field, message }) => ({
        code: "missing",
        gap: code,
        field: `${at}.${field}`,
        message,
        ...(code === "taxedInClosedMonth" && { page: closingPage(context, taxDayOf(paper)) }),
      })),
    );
  }
  const replaced = draft.replacesId ? await loadClaim(context, draft.replacesId) : undefined;
  const cautions = [...warnings, ...(await limitWarnings(context, paper))];
  return { draft, paper, warnings: cautions, deposits: await depositsOf(context, draft), replaced };
}
