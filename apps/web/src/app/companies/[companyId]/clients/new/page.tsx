import { clientForm } from "@prokura/books";
import { localize } from "@prokura/core";
import type { ReactNode } from "react";
import { bookkeeperAt } from "@/clients/access";
import { ClientForm } from "@/clients/client-form";
import { ClientsHeading } from "@/clients/heading";
import { currentLocale } from "@/server/locale";
import { titled } from "@/server/page";
import { RoomPage } from "@/workspace/room-page";

const title = { de: "Neuer Kunde", en: "New client" };
export const generateMetadata = titled(title);

export default async function NewClientPage({
  params,
}: {
  params: Promise<{ companyId: string }>;
}): Promise<ReactNode> {
  const [{ companyId }, locale] = await Promise.all([params, currentLocale()]);
  await bookkeeperAt(companyId);
  return (
    <RoomPage companyId={companyId} room="clients" title={title} isWide>
      <ClientsHeading companyId={companyId}>{title[locale]}</ClientsHeading>
      <ClientForm fields={localize(clientForm.view({}), locale)} back={`/companies/${companyId}/clients`} />
    </RoomPage>
  );
}
