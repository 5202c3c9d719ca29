import { type PayrollView, payrollFigures } from "@prokura/books";
import { monthOf, periodAfter, periodName } from "@prokura/books/period";
import { formatAmount } from "@prokura/core";
import type { ReactNode } from "react";
import { ActionButton } from "@/invoice/action/action-button";
import { translator } from "@/server/locale";

const action = "ledger.book_payroll";

function typedFigures(payroll: PayrollView): Record<string, string> {
  const given = payrollFigures.filter((name) => payroll[name] > 0);
  return Object.fromEntries(given.map((name) => [name, formatAmount(payroll[name])]));
}

/** Pay is mostly the same each month, so the form starts from the latest one. */
export async function BookButton({ latest }: { latest?: PayrollView }): Promise<ReactNode> {
  const t = await translator();
  const startsWith = latest && {
    ...typedFigures(latest),
    month: t(periodName(periodAfter(monthOf(latest.month)))),
  };
  return (
    <ActionButton
      label={t({ de: "Lohn buchen", en: "Book a payroll" })}
      className="button-primary"
      {...{ action, startsWith }}
      input={{}}
      needs={["netPay"]}
      opens
      isGated
    />
  );
}

export async function PayrollSteps({ payroll }: { payroll: PayrollView }): Promise<ReactNode> {
  const t = await translator();
  const month = payroll.month.slice(0, 7);
  return (
    <>
      <ActionButton
        label={t({ de: "Entfernen", en: "Remove" })}
        action={action}
        input={{ month, remove: true }}
        asks={[]}
        opens
        isGated
      />
      <ActionButton
        label={t({ de: "Korrigieren", en: "Correct" })}
        action={action}
        input={{ month }}
        startsWith={typedFigures(payroll)}
        needs={["netPay"]}
        isGated
      />
    </>
  );
}
