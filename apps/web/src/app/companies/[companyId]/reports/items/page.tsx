import type { ReactNode } from "react";
import { ItemsPane } from "@/reports/items-pane";
import type { PageProps } from "@/reports/report-page";
import { personAt, titled } from "@/server/page";
import { RoomPage } from "@/workspace/room-page";

const title = { de: "Einzelposten", en: "Items" };
export const generateMetadata = titled(title);

export default async function ItemsPage({ params, searchParams }: PageProps): Promise<ReactNode> {
  const [{ companyId }, query] = await Promise.all([params, searchParams]);
  return (
    <RoomPage companyId={companyId} room="taxes" title={title} isWide>
      <ItemsPane person={await personAt(companyId)} query={query} />
    </RoomPage>
  );
}
