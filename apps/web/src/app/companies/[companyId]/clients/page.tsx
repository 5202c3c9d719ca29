import type { ReactNode } from "react";
import { ClientList, listFilter } from "@/clients/client-list";
import { personAt, titled } from "@/server/page";
import { RoomPage } from "@/workspace/room-page";

interface Props {
  params: Promise<{ companyId: string }>;
  searchParams: Promise<Record<string, unknown>>;
}

const title = { de: "Kunden", en: "Clients" };
export const generateMetadata = titled(title);

export default async function ClientsPage({ params, searchParams }: Props): Promise<ReactNode> {
  const { companyId } = await params;
  return (
    <RoomPage companyId={companyId} room="clients" title={title} isWide>
      <ClientList person={await personAt(companyId)} filter={listFilter.parse(await searchParams)} />
    </RoomPage>
  );
}
