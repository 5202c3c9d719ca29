import { foundingWords } from "@prokura/books";
import type { ReactNode } from "react";
import { FoundingPane } from "@/founding/founding-pane";
import { personAt, titled } from "@/server/page";
import { RoomPage } from "@/workspace/room-page";

export const generateMetadata = titled(foundingWords.title);

export default async function FoundingPage({
  params,
}: {
  params: Promise<{ companyId: string }>;
}): Promise<ReactNode> {
  const { companyId } = await params;
  return (
    <RoomPage companyId={companyId} room="ledger" title={foundingWords.title} isWide>
      <FoundingPane person={await personAt(companyId)} />
    </RoomPage>
  );
}
