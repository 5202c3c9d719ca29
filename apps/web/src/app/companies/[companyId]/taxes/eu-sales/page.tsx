import type { ReactNode } from "react";
import { z } from "zod";
import { personAt, titled } from "@/server/page";
import { EuSalesPane } from "@/taxes/eu-sales/pane";
import { RoomPage } from "@/workspace/room-page";

interface Props {
  params: Promise<{ companyId: string }>;
  searchParams: Promise<Record<string, unknown>>;
}

const title = { de: "EU-Umsätze", en: "EU sales" };
export const generateMetadata = titled(title);

const typedPeriod = z.string().max(80).optional().catch(undefined);

export default async function EuSalesPage({ params, searchParams }: Props): Promise<ReactNode> {
  const [{ companyId }, query] = await Promise.all([params, searchParams]);
  return (
    <RoomPage companyId={companyId} room="taxes" title={title} isWide>
      <EuSalesPane person={await personAt(companyId)} typed={typedPeriod.parse(query.period)} />
    </RoomPage>
  );
}
