import { localize } from "@prokura/core";
import { notFound, redirect } from "next/navigation";
import type { ReactNode } from "react";
import { CountriesProvider } from "@/form/countries";
import { application } from "@/server/application";
import { countryOptions } from "@/server/countries";
import { currentLocale } from "@/server/locale";
import { orNotFound, personAt, titled } from "@/server/page";
import { openWorkspace } from "@/server/workspace";
import { ChatAlone } from "@/workspace/chat-alone";
import { asMember, currentRoom, hasPage } from "@/workspace/rooms";

export const generateMetadata = titled({ de: "Chat", en: "Chat" });

/** Leads on to the room that needs the person now. One who has no room with a page gets the chat alone. */
export default async function Company({
  params,
}: {
  params: Promise<{ companyId: string }>;
}): Promise<ReactNode> {
  const [{ companyId }, locale] = await Promise.all([params, currentLocale()]);
  const person = await personAt(companyId);
  const { platform } = application();
  const room = (await orNotFound(asMember(person, currentRoom))) ?? notFound();
  if (hasPage(room)) redirect(`/companies/${companyId}/${room.id}`);

  const initial = localize(await openWorkspace(platform, person, room), locale);
  return (
    <CountriesProvider value={countryOptions(locale)}>
      <ChatAlone key={`${companyId} ${locale}`} companyId={companyId} room={room.id} initial={initial} />
    </CountriesProvider>
  );
}
