import type { ReactNode } from "react";
import { BillList, billQuery } from "@/bills/bill-list";
import { personAt, titled } from "@/server/page";
import { RoomPage } from "@/workspace/room-page";

interface Props {
  params: Promise<{ companyId: string }>;
  searchParams: Promise<Record<string, unknown>>;
}

const title = { de: "Eingangsrechnungen", en: "Bills" };
export const generateMetadata = titled(title);

export default async function BillsPage({ params, searchParams }: Props): Promise<ReactNode> {
  const [{ companyId }, query] = await Promise.all([params, searchParams]);
  return (
    <RoomPage companyId={companyId} room="bills" title={title} isWide>
      <BillList person={await personAt(companyId)} query={billQuery.parse(query)} />
    </RoomPage>
  );
}
