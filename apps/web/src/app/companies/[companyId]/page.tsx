import { localize } from "@prokura/core";
import { notFound, redirect } from "next/navigation";
import type { ReactNode } from "react";
import { CountriesProvider } from "@/form/countries";
import { application } from "@/server/application";
import { countryOptions } from "@/server/countries";
import { currentLocale } from "@/server/locale";
import { orNotFound, personAt, titled } from "@/server/page";
import { openWorkspace, roomsOpenTo } from "@/server/workspace";
import { ChatAlone } from "@/workspace/chat-alone";
import { asMember, landingPage } from "@/workspace/rooms";

export const generateMetadata = titled({ de: "Chat", en: "Chat" });

/** Leads on to the page that needs the person now. An advisor to a company that does not trade yet has none. */
export default async function Company({
  params,
}: {
  params: Promise<{ companyId: string }>;
}): Promise<ReactNode> {
  const [{ companyId }, locale] = await Promise.all([params, currentLocale()]);
  const person = await personAt(companyId);
  const { platform } = application();
  const { page, rooms } = await orNotFound(
    asMember(person, async (context) => ({ page: landingPage(context), rooms: roomsOpenTo(context) })),
  );
  if (page) redirect(`/companies/${companyId}/${page}`);

  const room = rooms[0] ?? notFound();
  const initial = localize(await openWorkspace(platform, person, room), locale);
  return (
    <CountriesProvider value={countryOptions(locale)}>
      <ChatAlone key={`${companyId} ${locale}`} companyId={companyId} room={room.id} initial={initial} />
    </CountriesProvider>
  );
}
