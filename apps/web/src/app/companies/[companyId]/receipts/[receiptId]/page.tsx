import type { ReactNode } from "react";
import { ReceiptPane } from "@/receipts/receipt-pane";
import { personAt, titled, uuidOrNotFound } from "@/server/page";
import { RoomPage } from "@/workspace/room-page";

interface Props {
  params: Promise<{ companyId: string; receiptId: string }>;
}

const title = { de: "Beleg", en: "Receipt" };
export const generateMetadata = titled(title);

export default async function ReceiptPage({ params }: Props): Promise<ReactNode> {
  const { companyId, receiptId } = await params;
  return (
    <RoomPage companyId={companyId} room="receipts" title={title} openId={uuidOrNotFound(receiptId)} isWide>
      <ReceiptPane person={await personAt(companyId)} receiptId={receiptId} />
    </RoomPage>
  );
}
