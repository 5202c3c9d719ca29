import { paperTitles, treatments } from "@prokura/books/paper";
import { formatFigure } from "@prokura/books/terms";
import type { ReactNode } from "react";
import { useText } from "@/ui/locale";
import { Cell, Cells } from "./cell";
import { treatmentMeanings } from "./treatment-words";
import type { Draft } from "./use-draft";

const whole = "col-span-full";

/** What most documents leave as it is. Each fold says how it stands, so that nothing in it is hidden. */
export function MoreTerms({ draft }: { draft: Draft }): ReactNode {
  const t = useText();
  const { paper, state, fields } = draft;
  const { kind, treatment, currency, paymentDays = 0, cashDiscountPercent, discount } = paper;
  const cell = (path: string, className?: string): ReactNode => (
    <Cell key={path} draft={draft} path={path} className={className} />
  );
  const texts = ["subject", "intro", "closing", "orderReference", "buyerReference"];
  const due = {
    de: `${paymentDays} ${paymentDays === 1 ? "Tag" : "Tage"}`,
    en: `${paymentDays} ${paymentDays === 1 ? "day" : "days"}`,
  };
  const percent = (figure: number | undefined, of: string): string | false =>
    Boolean(figure) && `${formatFigure(figure ?? 0)}\u00a0% ${of}`;

  return (
    <div className="mt-6 border-line border-t">
      <Fold
        title={t({ de: "Zahlung und Rabatt", en: "Payment and discount" })}
        gist={[
          t(due),
          percent(cashDiscountPercent, "Skonto"),
          percent(discount, t({ de: "Rabatt", en: "discount" })),
        ]}
      >
        {["paymentDays", "discount", "cashDiscountPercent", "cashDiscountDays"].map((path) => cell(path))}
      </Fold>
      <Fold
        title={t({ de: "Umsatzsteuer und Währung", en: "VAT and currency" })}
        gist={[t(treatments[treatment].label), currency]}
      >
        {cell("treatment", whole)}
        <p className={`hint -mt-1 ${whole}`}>{t(treatmentMeanings[treatment])}</p>
        {treatment === "exempt" && cell("exemptionReason", whole)}
        {cell("supplies", whole)}
        {cell("currency")}
        {currency !== "EUR" && kind !== "offer" && cell("exchangeRate")}
      </Fold>
      <Fold
        title={t({ de: "Texte und Referenzen", en: "Texts and references" })}
        gist={texts
          .map((path) => fields.get(path))
          .map((field) => Boolean(field?.value) && (field?.label ?? ""))}
      >
        {texts.map((path) => cell(path, whole))}
      </Fold>
      {kind !== "offer" && (
        <Fold
          title={t({ de: "Abschlag oder Schlussrechnung", en: "Deposit or final invoice" })}
          gist={[kind !== "invoice" && t(paperTitles[kind]), ...paper.deposits.map(({ number }) => number)]}
        >
          {cell("kind", whole)}
          {kind === "final" && state.view.deposits.length > 0 && cell("deposits", whole)}
        </Fold>
      )}
    </div>
  );
}

function Fold({
  title,
  gist,
  children,
}: {
  title: string;
  gist: (string | false)[];
  children: ReactNode;
}): ReactNode {
  const t = useText();
  return (
    <details className="group border-line border-b">
      <summary className="flex min-h-11 items-center justify-between gap-4 py-2.5">
        <span>
          <span className="font-medium">{title}</span>
          <span className="hint block">{gist.filter(Boolean).join(" · ")}</span>
          <span className="hidden font-medium text-bad text-sm group-has-aria-invalid:block">
            {t({ de: "Eine Eingabe ist nicht gespeichert", en: "An entry is not saved" })}
          </span>
        </span>
        <svg
          aria-hidden="true"
          viewBox="0 0 16 16"
          className="size-4 shrink-0 fill-none stroke-[1.5] stroke-muted group-open:rotate-180"
        >
          <path d="m3 6 5 5 5-5" />
        </svg>
      </summary>
      <div className="pb-5">
        <Cells>{children}</Cells>
      </div>
    </details>
  );
}
