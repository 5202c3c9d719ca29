import { receiptWords } from "@prokura/books";
import type { ReactNode } from "react";
import { listFilter, ReceiptList } from "@/receipts/receipt-list";
import { personAt, titled } from "@/server/page";
import { RoomPage } from "@/workspace/room-page";

interface Props {
  params: Promise<{ companyId: string }>;
  searchParams: Promise<Record<string, unknown>>;
}

export const generateMetadata = titled(receiptWords.title);

export default async function ReceiptsPage({ params, searchParams }: Props): Promise<ReactNode> {
  const { companyId } = await params;
  return (
    <RoomPage companyId={companyId} room="receipts" title={receiptWords.title} isWide>
      <ReceiptList person={await personAt(companyId)} filter={listFilter.parse(await searchParams)} />
    </RoomPage>
  );
}
