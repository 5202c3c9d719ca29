import type { Context } from "@prokura/core";
import type { Invoice, Paper } from "@prokura/db";
import { bookkeepers } from "../audience";
import { type Suggested, suggestedSettings } from "../settings/suggested";
import { type ShownAmounts, shownAmounts } from "../terms/shown";
import { checkInvoice, type PlacedGap } from "./paper-of";

const saidKeys = [
  "issuedOn",
  "dueOn",
  "suppliedFrom",
  "suppliedUntil",
  "treatment",
  "discount",
  "exchangeRate",
  "cashDiscountDays",
  "cashDiscountPercent",
  "subject",
  "orderReference",
] as const;

/** An invoice in a result, in currency units. */
export interface ShownInvoice
  extends ShownAmounts,
    Pick<Invoice, "id" | "kind" | "status">,
    Pick<Paper, (typeof saidKeys)[number]> {
  number?: string;
  issuedElsewhere?: true;
  client: string;
  clientNumber: number;
  /** The numbers of those that it deducts. */
  deposits?: string[];
  open?: number;
  /** Of a draft, for someone who may issue it. */
  readyToIssue?: boolean;
  missing?: PlacedGap[];
  warnings?: PlacedGap[];
  /** What the company said elsewhere, as input for `invoice.update_settings`. */
  suggestedSettings?: Suggested;
  url: string;
}

export async function shownInvoice(
  context: Context,
  invoice: Invoice,
  fromLine?: number,
): Promise<ShownInvoice> {
  const { paper, client, missing, warnings } = await checkInvoice(context, invoice);
  const { id, kind, status, number } = invoice;
  const shown = {
    id,
    number: number ?? undefined,
    issuedElsewhere: invoice.importId ? (true as const) : undefined,
    kind,
    status,
    client: paper.buyer.name ?? client.name,
    clientNumber: client.number,
    ...(Object.fromEntries(saidKeys.map((key) => [key, paper[key]])) as Pick<
      Paper,
      (typeof saidKeys)[number]
    >),
    ...shownAmounts(paper, fromLine),
    deposits: paper.deposits.length > 0 ? paper.deposits.map((deposit) => deposit.number) : undefined,
    url: context.url(`/invoices/${id}`),
  };
  if (status !== "draft") return { ...shown, open: invoice.open / 100 };
  if (!bookkeepers.some((role) => role === context.role)) return { ...shown, missing, warnings };
  const needsSettings = [...missing, ...warnings].some(({ at }) => at === "settings");
  return {
    ...shown,
    readyToIssue: missing.length === 0,
    missing,
    warnings,
    suggestedSettings: needsSettings ? await suggestedSettings(context) : undefined,
  };
}
