import type { ReactNode } from "react";
import { RecordHeading } from "@/bills/heading";
import { bookkeeperAt } from "@/clients/access";
import { translator } from "@/server/locale";
import { titled } from "@/server/page";
import { VendorEditor } from "@/vendors/vendor-editor";
import { RoomPage } from "@/workspace/room-page";

const title = { de: "Neuer Lieferant", en: "New vendor" };
export const generateMetadata = titled(title);

export default async function NewVendorPage({
  params,
}: {
  params: Promise<{ companyId: string }>;
}): Promise<ReactNode> {
  const [{ companyId }, t] = await Promise.all([params, translator()]);
  await bookkeeperAt(companyId, "vendors");
  return (
    <RoomPage companyId={companyId} room="bills" title={title} isWide>
      <RecordHeading companyId={companyId} list="vendors">
        {t(title)}
      </RecordHeading>
      <VendorEditor back={`/companies/${companyId}/vendors`} />
    </RoomPage>
  );
}
