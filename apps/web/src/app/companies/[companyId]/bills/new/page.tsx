import type { ReactNode } from "react";
import { NewBill } from "@/bills/new-bill";
import { personAt, titled } from "@/server/page";
import { RoomPage } from "@/workspace/room-page";

interface Props {
  params: Promise<{ companyId: string }>;
  searchParams: Promise<Record<string, unknown>>;
}

const title = { de: "Neue Eingangsrechnung", en: "New bill" };
export const generateMetadata = titled(title);

export default async function NewBillPage({ params, searchParams }: Props): Promise<ReactNode> {
  const [{ companyId }, query] = await Promise.all([params, searchParams]);
  return (
    <RoomPage companyId={companyId} room="bills" title={title} isWide>
      <NewBill person={await personAt(companyId)} title={title} vendor={query.vendor} />
    </RoomPage>
  );
}
