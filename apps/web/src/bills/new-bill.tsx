import { billsRoom, findVendor, loadTaxStatus } from "@prokura/books";
import { dayOf, formatDay, localize, type Text } from "@prokura/core";
import type { Person } from "@prokura/signoff";
import type { ReactNode } from "react";
import { SmallBusinessQuestion } from "@/bank/notices";
import { bookkeeperAt } from "@/clients/access";
import { currentLocale, translator } from "@/server/locale";
import { orNotFound } from "@/server/page";
import { asMember } from "@/workspace/rooms";
import { billLayout } from "./bill-fields";
import { RecordHeading } from "./heading";
import { RecordForm } from "./record-form";

interface Props {
  person: Person;
  title: Text;
  /** The id of the one that it is from, where that is known. */
  vendor: unknown;
}

const action = "bill.create";

export async function NewBill({ person, title, vendor: ref }: Props): Promise<ReactNode> {
  const [t, locale] = await Promise.all([translator(), currentLocale()]);
  const { companyId } = person;
  await bookkeeperAt(companyId, "bills");
  const {
    fields = [],
    vendor,
    taxStatus,
  } = await orNotFound(
    asMember(person, async (context) => ({
      fields: await billsRoom.actions.find(({ id }) => id === action)?.form?.(context),
      taxStatus: await loadTaxStatus(context),
      vendor: typeof ref === "string" ? await findVendor(context, ref) : undefined,
    })),
  );
  const known: Record<string, string | undefined> = {
    vendor: vendor?.name,
    issuedOn: formatDay(dayOf(new Date())),
  };
  return (
    <>
      <RecordHeading companyId={companyId} list="bills">
        {t(title)}
      </RecordHeading>
      {taxStatus.smallBusiness === null && <SmallBusinessQuestion />}
      <RecordForm
        {...billLayout}
        action={action}
        input={{ vendor: vendor?.id }}
        fields={localize(fields, locale).map((field) => ({
          ...field,
          value: known[field.path] ?? field.value,
          isCompact: true,
        }))}
        button={t({ de: "Rechnung erfassen", en: "Record the bill" })}
        back={`/companies/${companyId}/bills`}
      />
    </>
  );
}
