import type { importSections, MoneyKind } from "@prokura/db";
import { keyOfAccountId } from "../../accounts/identity";
import { sourceSection } from "../lists/sources";
import type { FileSummary, ReadSection } from "./read-rows";

type NewSection = Omit<typeof importSections.$inferInsert, "companyId" | "importId">;

const providers = ["PayPal", "Stripe", "SumUp", "Mollie"];

/** Accounts that files do not name are told apart by the layout of those files. */
export function sectionOf(read: ReadSection, { format, layout }: FileSummary, fileName: string): NewSection {
  const { number, bic, currency, firstOn, lastOn, opening, closing, isBalanced, provider } = read;
  if (layout?.mapping.list)
    return { number, currency, firstOn, lastOn, ...sourceSection(layout.key, read.id) };
  const statedId = read.iban ?? read.id;
  return {
    number,
    format,
    layoutKey: layout?.key,
    accountKey: `${currency} ${statedId ? keyOfAccountId(statedId) : (provider ?? layout?.key ?? "")}`,
    statedId,
    bic,
    currency,
    provider,
    ...suggestedAccount(read, fileName),
    firstOn,
    lastOn,
    opening: opening?.amountCents,
    closing: closing?.amountCents,
    closingOn: closing && (closing.date ?? lastOn),
    isBalanced,
  };
}

/** A start for the person, who can change both on the preview. */
function suggestedAccount(read: ReadSection, fileName: string): { name: string; kind: MoneyKind } {
  const provider =
    read.provider ??
    providers.find((name) => `${fileName} ${read.name}`.toLowerCase().includes(name.toLowerCase()));
  const end = (read.iban ?? read.id)?.slice(-4);
  const parts = [
    provider ?? read.name?.slice(0, 60) ?? "Konto",
    end && `…${end}`,
    read.currency !== "EUR" && read.currency,
  ];
  return {
    name: parts.filter(Boolean).join(" "),
    kind: !read.iban && (provider || read.hasFees) ? "provider" : "bank",
  };
}
