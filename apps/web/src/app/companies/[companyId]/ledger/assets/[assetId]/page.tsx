import type { ReactNode } from "react";
import { AssetPane } from "@/assets/asset-pane";
import { personAt, titled, uuidOrNotFound } from "@/server/page";
import { RoomPage } from "@/workspace/room-page";

interface Props {
  params: Promise<{ companyId: string; assetId: string }>;
}

const title = { de: "Anlagegut", en: "Asset" };
export const generateMetadata = titled(title);

export default async function AssetPanePage({ params }: Props): Promise<ReactNode> {
  const { companyId, assetId } = await params;
  return (
    <RoomPage companyId={companyId} room="ledger" title={title} openId={assetId} isWide>
      <AssetPane person={await personAt(companyId)} id={uuidOrNotFound(assetId)} />
    </RoomPage>
  );
}
