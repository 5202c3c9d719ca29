import type { ReactNode } from "react";
import { Disposal } from "@/assets/disposal";
import { personAt, titled, uuidOrNotFound } from "@/server/page";
import { RoomPage } from "@/workspace/room-page";

interface Props {
  params: Promise<{ companyId: string; assetId: string }>;
  searchParams: Promise<Record<string, unknown>>;
}

const title = { de: "Anlagegut ausbuchen", en: "Dispose of an asset" };
export const generateMetadata = titled(title);

export default async function DisposalPage({ params, searchParams }: Props): Promise<ReactNode> {
  const [{ companyId, assetId }, query] = await Promise.all([params, searchParams]);
  return (
    <RoomPage companyId={companyId} room="ledger" title={title} openId={assetId} isWide>
      <Disposal person={await personAt(companyId)} id={uuidOrNotFound(assetId)} reason={query.reason} />
    </RoomPage>
  );
}
