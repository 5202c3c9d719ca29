import type { Receipt } from "@prokura/books";
import { receiptForm, receiptFormValues, receiptPathsOf, vatAt } from "@prokura/books";
import { formatMoney } from "@prokura/books/paper";
import { localize } from "@prokura/core";
import type { ReactNode } from "react";
import { currentLocale, translator } from "@/server/locale";
import { ReceiptForm } from "./receipt-form";

interface Props {
  receipt: Receipt;
  /** Absent for whoever may only read. */
  revision?: number;
  next?: string;
}

const addedByHand = ["occasion", "guests", "note"];

export async function Details({ receipt, revision, next }: Props): Promise<ReactNode> {
  const [t, locale] = await Promise.all([translator(), currentLocale()]);
  // Each may stay empty, and saying so ten times would only crowd the form.
  const fields = localize(receiptForm.view(receiptFormValues(receipt)), locale).map((field) => ({
    ...field,
    optional: false,
    help: field.path === "total" ? undefined : field.help,
  }));
  const unsure = receipt.unsure.flatMap((name) => receiptPathsOf[name] ?? []);
  const otherRates = receipt.rates
    .filter(({ rate, tax }) => tax !== 0 && rate !== 19 && rate !== 7)
    .map(({ rate, tax }, index) => (
      <p key={index} className="hint mt-2">
        {t(vatAt(rate))}: {formatMoney(tax, receipt.currency ?? "EUR")}
      </p>
    ));
  if (revision !== undefined) {
    return (
      <ReceiptForm
        {...{ revision, unsure, next }}
        receiptId={receipt.id}
        read={fields.filter(({ path }) => !addedByHand.includes(path))}
        added={fields.filter(({ path }) => addedByHand.includes(path))}
      >
        {otherRates}
      </ReceiptForm>
    );
  }
  return (
    <>
      <dl className="mt-4 divide-y divide-line border-line border-y">
        {fields
          .filter(({ path, value }) => value !== null || unsure.includes(path))
          .map(({ path, label, value }) => (
            <div key={path} className="py-2.5">
              <dt className="hint">{label}</dt>
              <dd>
                {value}{" "}
                {unsure.includes(path) && (
                  <span className="font-medium text-sm text-warn">
                    {t({ de: "Ungeprüft", en: "Not checked" })}
                  </span>
                )}
              </dd>
            </div>
          ))}
      </dl>
      {otherRates}
    </>
  );
}
