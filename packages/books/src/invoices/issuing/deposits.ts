import type { Context, Text } from "@prokura/core";
import type { Invoice, Paper } from "@prokura/db";
import { formatMoney, type Gap } from "../../paper";
import { type Claim, deductedBy, loadClaim } from "../payments/claim";

export async function depositsOf(context: Context, { kind, depositIds }: Invoice): Promise<Claim[]> {
  const claims = [];
  for (const id of kind === "final" ? new Set(depositIds) : []) claims.push(await loadClaim(context, id));
  return claims;
}

/** A final invoice deducts what was received, once (§ 14(5) UStG). All of this may have changed since it was drafted. */
export async function depositGaps(context: Context, final: Invoice, paper: Paper): Promise<Gap[]> {
  const gaps: Gap[] = [];
  for (const { invoice } of await depositsOf(context, final)) {
    const [code, message] = obstacleIn(invoice, paper, await deductedBy(context, invoice)) ?? [];
    if (code && message) gaps.push({ code, message, at: "terms", field: "deposits" });
  }
  return gaps;
}

function obstacleIn(
  deposit: Claim["invoice"],
  final: Paper,
  deductedIn?: string,
): [string, Text] | undefined {
  const { number, status, open, currency, paper } = deposit;
  if (status === "cancelled") {
    return [
      "depositCancelled",
      {
        de: `Die Abschlagsrechnung ${number} ist storniert. Nehmen Sie sie aus der Schlussrechnung.`,
        en: `Deposit invoice ${number} is cancelled. Take it off the final invoice.`,
      },
    ];
  }
  if (deductedIn) {
    return [
      "depositDeducted",
      {
        de: `Die Abschlagsrechnung ${number} ist schon in ${deductedIn} abgezogen. Nehmen Sie sie aus dieser Schlussrechnung.`,
        en: `Deposit invoice ${number} is already deducted in ${deductedIn}. Take it off this final invoice.`,
      },
    ];
  }
  if (open !== 0) {
    const amount = formatMoney(Math.abs(open), currency);
    const unpaid = {
      de: `Auf die Abschlagsrechnung ${number} sind noch ${amount} offen, und abziehen lässt sich nur, was eingegangen ist. Erfassen Sie die Zahlung, oder schreiben Sie den offenen Teil gut.`,
      en: `${amount} is still open on deposit invoice ${number}, and only what was received can be deducted. Record the payment, or credit the part that is open.`,
    };
    const overpaid = {
      de: `Auf die Abschlagsrechnung ${number} sind noch ${amount} zu erstatten. Erfassen Sie zuerst die Erstattung.`,
      en: `${amount} is still to be refunded on deposit invoice ${number}. Record the refund first.`,
    };
    return ["depositOpen", open > 0 ? unpaid : overpaid];
  }
  if (currency === final.currency && paper.treatment === final.treatment) return undefined;
  return [
    "depositDiffers",
    {
      de: `Die Abschlagsrechnung ${number} hat eine andere Währung oder Umsatzsteuer-Regel. Gleichen Sie die Schlussrechnung an, oder stornieren und ersetzen Sie die Abschlagsrechnung.`,
      en: `Deposit invoice ${number} has another currency or VAT treatment. Make the final invoice match, or cancel and replace the deposit invoice.`,
    },
  ];
}
