import type { ReactNode } from "react";
import { BillPane } from "@/bills/bill-pane";
import { personAt, titled, uuidOrNotFound } from "@/server/page";
import { RoomPage } from "@/workspace/room-page";

interface Props {
  params: Promise<{ companyId: string; billId: string }>;
  searchParams: Promise<Record<string, unknown>>;
}

const title = { de: "Eingangsrechnung", en: "Bill" };
export const generateMetadata = titled(title);

export default async function BillPage({ params, searchParams }: Props): Promise<ReactNode> {
  const [{ companyId, billId }, query] = await Promise.all([params, searchParams]);
  return (
    <RoomPage companyId={companyId} room="bills" title={title} openId={uuidOrNotFound(billId)} isWide>
      <BillPane person={await personAt(companyId)} billId={billId} isEditing={query.view === "edit"} />
    </RoomPage>
  );
}
