import type { ReactNode } from "react";
import { ClientPane } from "@/clients/client-pane";
import { personAt, titled, uuidOrNotFound } from "@/server/page";
import { RoomPage } from "@/workspace/room-page";

interface Props {
  params: Promise<{ companyId: string; clientId: string }>;
  searchParams: Promise<Record<string, unknown>>;
}

const title = { de: "Kunde", en: "Client" };
export const generateMetadata = titled(title);

export default async function ClientPage({ params, searchParams }: Props): Promise<ReactNode> {
  const [{ companyId, clientId }, { view }] = await Promise.all([params, searchParams]);
  return (
    <RoomPage companyId={companyId} room="clients" title={title} openId={uuidOrNotFound(clientId)} isWide>
      <ClientPane person={await personAt(companyId)} clientId={clientId} view={view} />
    </RoomPage>
  );
}
