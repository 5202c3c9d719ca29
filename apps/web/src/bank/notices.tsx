import {
  bookkeepers,
  type CategorisingProgress,
  categorisingProgress,
  loadTaxStatus,
  ownPurposesOf,
} from "@prokura/books";
import type { OwnPurpose } from "@prokura/books/categories";
import { type Context, isEntitled } from "@prokura/core";
import type { ReactNode } from "react";
import { ActionButton } from "@/invoice/action/action-button";
import { translator } from "@/server/locale";

/** What every page of the bank needs to know. */
export interface Standing {
  isBookkeeper: boolean;
  legalForm: string | null;
  own: OwnPurpose[];
  smallBusiness: boolean | null;
  progress: CategorisingProgress;
}

export async function readStanding(context: Context): Promise<Standing> {
  const { legalForm, smallBusiness } = await loadTaxStatus(context);
  const isBookkeeper = isEntitled({ roles: bookkeepers }, context);
  const own = await ownPurposesOf(context);
  return { isBookkeeper, legalForm, own, smallBusiness, progress: await categorisingProgress(context) };
}

/** Until it is answered, nothing that bears VAT is booked. */
export async function SmallBusinessQuestion(): Promise<ReactNode> {
  const t = await translator();
  const question = t({
    de: "Sind Sie Kleinunternehmer nach § 19 UStG?",
    en: "Are you a Kleinunternehmer under § 19 UStG?",
  });
  const answer = (label: string, smallBusiness: boolean): ReactNode => (
    <ActionButton label={label} action="invoice.update_settings" input={{ smallBusiness }} />
  );
  return (
    <section aria-label={question} className="mt-6 mb-4 rounded-base bg-tint p-4">
      <p className="font-semibold">{question}</p>
      <p className="mt-1">
        {t({
          de: "Davon hängt ab, ob Sie Vorsteuer abziehen. Bis zu Ihrer Antwort wird nichts gebucht, was Umsatzsteuer enthalten kann. Sie gilt auch für Ihre Rechnungen.",
          en: "It decides whether you deduct input tax. Until you answer, nothing that could bear VAT is booked. It applies to your invoices too.",
        })}
      </p>
      <div className="mt-3 flex flex-wrap gap-2">
        {answer(t({ de: "Nein, ich berechne Umsatzsteuer", en: "No, I charge VAT" }), false)}
        {answer(t({ de: "Ja, ich berechne keine", en: "Yes, I charge none" }), true)}
      </div>
    </section>
  );
}

export async function Notices({ isBookkeeper, smallBusiness, progress }: Standing): Promise<ReactNode> {
  const t = await translator();
  const { waiting, total } = progress;
  const [done, all] = [total - waiting, total].map((count) => count.toLocaleString("de"));
  return (
    <>
      {isBookkeeper && smallBusiness === null && <SmallBusinessQuestion />}
      {waiting > 0 && (
        <label className="hint mt-6 flex flex-wrap items-center gap-x-3">
          {t({
            de: `Umsätze werden kategorisiert: ${done} von ${all}`,
            en: `Categorising transactions: ${done} of ${all}`,
          })}
          <progress value={total - waiting} max={total} className="w-40" />
        </label>
      )}
    </>
  );
}
