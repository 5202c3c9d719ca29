import type { ReactNode } from "react";
import { AssetRegister } from "@/assets/register";
import { personAt, titled } from "@/server/page";
import { RoomPage } from "@/workspace/room-page";

interface Props {
  params: Promise<{ companyId: string }>;
  searchParams: Promise<Record<string, unknown>>;
}

const title = { de: "Anlagenverzeichnis", en: "Asset register" };
export const generateMetadata = titled(title);

export default async function AssetRegisterPage({ params, searchParams }: Props): Promise<ReactNode> {
  const [{ companyId }, query] = await Promise.all([params, searchParams]);
  return (
    <RoomPage companyId={companyId} room="ledger" title={title} isWide>
      <AssetRegister person={await personAt(companyId)} typed={query.period} />
    </RoomPage>
  );
}
