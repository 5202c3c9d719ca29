import type { ReactNode } from "react";
import { NewAsset } from "@/assets/new-asset";
import { personAt, titled } from "@/server/page";
import { RoomPage } from "@/workspace/room-page";

interface Props {
  params: Promise<{ companyId: string }>;
  searchParams: Promise<Record<string, unknown>>;
}

const title = { de: "Neues Anlagegut", en: "New asset" };
export const generateMetadata = titled(title);

export default async function NewAssetPage({ params, searchParams }: Props): Promise<ReactNode> {
  const [{ companyId }, query] = await Promise.all([params, searchParams]);
  return (
    <RoomPage companyId={companyId} room="ledger" title={title} isWide>
      <NewAsset person={await personAt(companyId)} title={title} query={query} />
    </RoomPage>
  );
}
