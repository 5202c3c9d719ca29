import { type Button, type Context, eachLocale, toldByOthers } from "@prokura/core";
import { settingsForm } from "./form";
import { loadSettings, type Settings } from "./load";

export type Suggested = Pick<
  Settings,
  "smallBusiness" | "representatives" | "seat" | "iban" | "bic" | "accountHolder"
>;

/** The part of what the incorporation and the registrations tell that an invoice needs. */
interface Told extends Pick<Suggested, "smallBusiness" | "seat"> {
  directors?: { firstName?: string; lastName?: string }[];
  bankAccount?: Pick<Suggested, "iban" | "bic" | "accountHolder">;
}

function fromTold({ smallBusiness, seat, directors = [], bankAccount }: Told, { iban }: Settings): Suggested {
  const isNamed = directors.length > 0 && directors.every(({ firstName, lastName }) => firstName && lastName);
  const names = directors.map(({ firstName, lastName }) => `${firstName} ${lastName}`);
  // A BIC and a holder belong to their IBAN, and to no other.
  return {
    smallBusiness,
    seat,
    representatives: isNamed ? names.join(", ") : undefined,
    ...(iban ? {} : bankAccount),
  };
}

/**
 * What was answered elsewhere and is still empty here; a later flow counts over an earlier one.
 * It is only offered: the tax office may have decided otherwise, and an account for refunds may be private.
 */
export async function suggestedSettings(context: Context): Promise<Suggested | undefined> {
  const settings = await loadSettings(context);
  const told: Told[] = await toldByOthers(context, "invoices");
  const entries = told
    .flatMap((facts) => Object.entries(fromTold(facts, settings)))
    .filter(([name, value]) => value !== undefined && (settings[name as keyof Suggested] ?? null) === null);
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

export function takeSuggested(suggested?: Suggested): Button[] {
  if (!suggested) return [];
  const lines = settingsForm.compare({}, suggested);
  return [
    {
      label: { de: "Ihre früheren Angaben übernehmen", en: "Use your earlier answers" },
      detail: eachLocale((locale) =>
        lines.map(({ label, after }) => `${label[locale]}: ${after?.[locale]}`).join(" · "),
      ),
      command: { action: "invoice.update_settings", input: suggested },
    },
  ];
}
