import type { ReactNode } from "react";
import { DatevPane } from "@/datev/datev-pane";
import { type Params, pickQuery } from "@/invoice-list/address";
import { personAt, titled } from "@/server/page";
import { RoomPage } from "@/workspace/room-page";

interface Props {
  params: Promise<{ companyId: string }>;
  searchParams: Promise<Params>;
}

const title = { de: "DATEV-Export", en: "DATEV export" };
export const generateMetadata = titled(title);

export default async function DatevPage({ params, searchParams }: Props): Promise<ReactNode> {
  const [{ companyId }, given] = await Promise.all([params, searchParams]);
  const query = pickQuery(given, ["period", "chart", "datevAdvisor", "datevClient"]);
  return (
    <RoomPage companyId={companyId} room="taxes" title={title} isWide>
      <DatevPane person={await personAt(companyId)} title={title} query={query} />
    </RoomPage>
  );
}
