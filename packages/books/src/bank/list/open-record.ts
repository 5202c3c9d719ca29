import type { Button, Context, OpenRecord } from "@prokura/core";
import { z } from "zod";
import { step } from "../../sentences/next-steps";
import { transactionNumber } from "../transactions/words";
import { listed } from "./listed";
import { titleOf } from "./words";

export async function openTransaction(context: Context, id: string): Promise<OpenRecord | undefined> {
  const [found] = z.guid().safeParse(id).success ? await listed(context, [id]) : [];
  return found && { title: titleOf(found), input: { transaction: transactionNumber(found) } };
}

export async function afterTransaction(context: Context, id: string): Promise<Button[]> {
  const [found] = await listed(context, [id]);
  if (!found) return [];
  const { status, parts, pays, reason, taxAtStake } = found;
  const input = { transaction: transactionNumber(found) };
  const choose =
    parts.length > 0
      ? { de: "Kategorie ändern …", en: "Change the category …" }
      : { de: "Kategorie wählen …", en: "Choose a category …" };
  const isPaidOut = pays.length > 0 && parts.length === 0 && status !== "open";
  const steps = [
    reason?.by === "likelyMatch" &&
      step(
        { de: "Einer Rechnung zuordnen …", en: "Match it to an invoice or bill …" },
        "transaction.link_invoice",
        input,
      ),
    (status === "suggested" || status === "booked") &&
      step({ de: "Als geprüft bestätigen …", en: "Confirm as checked …" }, "transaction.verify", input),
    !isPaidOut && step(choose, "transaction.categorize", { ...input, category: null }),
    taxAtStake !== null &&
      step({ de: "Beleg hochladen", en: "Upload a receipt" }, "receipt.get_upload_link", {}),
  ];
  return steps.filter((one) => one !== false);
}
