import {
  billForm,
  enteredOf,
  ownPurposesOf,
  type Receipt,
  type ViewedBill,
  vendorField,
} from "@prokura/books";
import { localize } from "@prokura/core";
import type { ReactNode } from "react";
import { currentLocale, translator } from "@/server/locale";
import { personAt } from "@/server/page";
import { IbanCheck } from "@/vendors/iban-check";
import { asMember } from "@/workspace/rooms";
import { billLayout, pathOfRead } from "./bill-fields";
import { RecordForm } from "./record-form";

interface Props {
  bill: ViewedBill;
  receipt?: Receipt;
  revision: number;
}

/** Saving a draft confirms it. */
export async function BillEditor({ bill, receipt, revision }: Props): Promise<ReactNode> {
  const [t, locale] = await Promise.all([translator(), currentLocale()]);
  const own = await asMember(await personAt(bill.companyId), ownPurposesOf);
  const isDraft = bill.status === "draft";
  const fields = [
    { ...vendorField({ mayBeNew: true }), value: bill.vendor.name },
    ...billForm(bill.currency, own).view(enteredOf(bill)),
  ];
  return (
    <>
      {bill.account?.earlier && (
        <IbanCheck account={localize(bill.account, locale)} mayCheck className="mt-4" />
      )}
      <RecordForm
        {...billLayout}
        action="bill.update"
        input={{ bill: bill.id, confirm: true }}
        revision={revision}
        fields={localize(fields, locale).map((field) => ({ ...field, isCompact: true }))}
        unsure={isDraft ? receipt?.unsure.map((name) => pathOfRead[name]) : undefined}
        button={t(
          isDraft ? { de: "Bestätigen und buchen", en: "Confirm and book" } : { de: "Speichern", en: "Save" },
        )}
        back={isDraft ? undefined : `/companies/${bill.companyId}/bills/${bill.id}`}
      />
    </>
  );
}
