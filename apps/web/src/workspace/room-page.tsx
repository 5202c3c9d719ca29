import { localize, type Text } from "@prokura/core";
import { notFound, redirect } from "next/navigation";
import type { ReactNode } from "react";
import { CountriesProvider } from "@/form/countries";
import { application } from "@/server/application";
import { countryOptions } from "@/server/countries";
import { currentLocale } from "@/server/locale";
import { orNotFound, personAt } from "@/server/page";
import { openWorkspace } from "@/server/workspace";
import { PaneWorkspace } from "./pane-workspace";
import { asMember, enterRoom, revisionsRead, startersFor } from "./rooms";

interface Props {
  companyId: string;
  /** The room's id. Only those who may use it see the page. */
  room: string;
  /** The page's `h1`, for screen readers, and its tab on a phone. The visible heading is the page's own `h2`. */
  title: Text | string;
  /** The record that the page shows, which "it" then means in the chat. */
  openId?: string;
  /** For tables and editors: the chat takes a narrow column. */
  isWide?: boolean;
  /** Drawn again after each change, keeping its client state. Its width answers container queries (`@3xl:`). */
  children: ReactNode;
}

/** A page of a room without a form, with the chat beside it. */
export async function RoomPage({
  companyId,
  room: id,
  title,
  children,
  ...shape
}: Props): Promise<ReactNode> {
  const [person, locale] = await Promise.all([personAt(companyId), currentLocale()]);
  const { platform } = application();
  const room = platform.catalog.rooms.find((one) => one.id === id) ?? notFound();
  if (!(await enterRoom(person, room))) redirect(`/companies/${companyId}`);

  const { form, ...initial } = localize(await orNotFound(openWorkspace(platform, person, room)), locale);
  const { openId } = shape;
  const { record, starters } = await asMember(person, async (context) => ({
    record: openId && (await room.openRecord?.(context, openId)),
    starters: startersFor(context, room),
  }));
  // A write since the page read its data must still have it drawn again.
  const revision = Math.min(initial.basis.revision, ...revisionsRead(companyId));
  return (
    <CountriesProvider key={`${companyId} ${id} ${locale}`} value={countryOptions(locale)}>
      <PaneWorkspace
        {...shape}
        companyId={companyId}
        room={id}
        openTitle={record ? record.title[locale] : undefined}
        initial={{ ...initial, basis: { ...initial.basis, revision } }}
        title={typeof title === "string" ? title : title[locale]}
        starters={localize(starters, locale)}
      >
        {children}
      </PaneWorkspace>
    </CountriesProvider>
  );
}
