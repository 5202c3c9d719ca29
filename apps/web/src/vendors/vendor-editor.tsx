import { vendorForm } from "@prokura/books";
import { localize } from "@prokura/core";
import type { ReactNode } from "react";
import { RecordForm } from "@/bills/record-form";
import { currentLocale, translator } from "@/server/locale";

interface Props {
  /** Both are absent for a new one. */
  vendor?: { id: string };
  revision?: number;
  back: string;
}

export async function VendorEditor({ vendor, revision, back }: Props): Promise<ReactNode> {
  const [t, locale] = await Promise.all([translator(), currentLocale()]);
  return (
    <RecordForm
      action={vendor ? "vendor.update" : "vendor.create"}
      input={{ vendor: vendor?.id }}
      revision={revision}
      fields={localize(vendorForm.view(vendor ?? {}), locale)}
      wide={["name", "iban", "street", "vatId", "paymentDays", "category", "notes"]}
      button={t(
        vendor ? { de: "Speichern", en: "Save" } : { de: "Lieferanten anlegen", en: "Add the vendor" },
      )}
      back={back}
    />
  );
}
