import type { ReactNode } from "react";
import { personAt, titled } from "@/server/page";
import { ReturnList } from "@/taxes/vat/return-list";
import { RoomPage } from "@/workspace/room-page";

const title = { de: "Steuern", en: "Taxes" };
export const generateMetadata = titled(title);

export default async function TaxesPage({
  params,
}: {
  params: Promise<{ companyId: string }>;
}): Promise<ReactNode> {
  const { companyId } = await params;
  return (
    <RoomPage companyId={companyId} room="taxes" title={title} isWide>
      <ReturnList person={await personAt(companyId)} />
    </RoomPage>
  );
}
