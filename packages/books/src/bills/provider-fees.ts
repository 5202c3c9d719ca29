import { refuse } from "@prokura/core";
import type { Category, Part, Provider } from "@prokura/db";
import { partyKeyOf } from "../bank/transactions/party-key";

const stripeCompany =
  /^stripe( (payments?|technology|europe|deutschland|germany|uk|company|limited|inc|llc))*$/;

/** Card readers and Stripe Atlas are not paid from the balance. */
const soldByStripe: readonly Category[] = ["equipment", "smallEquipment", "foundingCosts", "legal"];

/** Shops that are paid through PayPal often go by its name, so there only the category tells. */
function providerBilling(vendor: string, parts: readonly Part[]): Provider | undefined {
  const key = partyKeyOf(vendor);
  const has = (some: readonly Category[]): boolean => parts.some(({ category }) => some.includes(category));
  if (stripeCompany.test(key) && !has(soldByStripe)) return "Stripe";
  return /^paypal\b/.test(key) && has(["bankFees"]) ? "PayPal" : undefined;
}

/** Whether or not the export is here yet: it has to come for the sales, and brings the fees along. */
export function requireNoProviderFees({ name }: { name: string }, parts: readonly Part[]): void {
  const provider = providerBilling(name, parts);
  if (!provider) return;
  refuse(
    "providerFees",
    {
      de: `${provider} behält seine Gebühren ein, und sie werden mit dem Export aller Transaktionen gebucht. Als Eingangsrechnung zählten sie doppelt. Importieren Sie den Export unter Bank, und bewahren Sie die Rechnung als Beleg auf. Ist sie für ein Gerät oder eine Gründung, wählen Sie diese Kategorie.`,
      en: `${provider} keeps its fees back, and they are booked with its export of all transactions. As a bill they would count twice. Import the export under Bank, and keep the invoice as a receipt. If it is for a device or a founding, choose that category.`,
    },
    { field: "category" },
  );
}
