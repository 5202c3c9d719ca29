import { countCaseNews, flowsBegun, isUndecided, localize, type Room } from "@prokura/core";
import type { Metadata } from "next";
import { notFound, redirect } from "next/navigation";
import type { ReactNode } from "react";
import { CaseStatus } from "@/case/case-status";
import type { Beginning } from "@/form/beginnings";
import { CountriesProvider } from "@/form/countries";
import { application } from "@/server/application";
import { countryOptions } from "@/server/countries";
import { currentLocale } from "@/server/locale";
import { orNotFound, personAt } from "@/server/page";
import { openWorkspace, roomsOpenTo } from "@/server/workspace";
import { FormWorkspace } from "@/workspace/form-workspace";
import { PaneWorkspace } from "@/workspace/pane-workspace";
import { panes } from "@/workspace/panes";
import { asMember, hasPage, isBehind } from "@/workspace/rooms";

interface Props {
  params: Promise<{ companyId: string; room: string }>;
  /** From a Change link: the field to open, and the preview to return to. */
  searchParams: Promise<{ change?: string; review?: string }>;
}

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const [{ room }, locale] = await Promise.all([params, currentLocale()]);
  return { title: application().platform.catalog.rooms.find(({ id }) => id === room)?.title[locale] };
}

export default async function RoomPage({ params, searchParams }: Props): Promise<ReactNode> {
  const [{ companyId, room: id }, { change, review }, locale] = await Promise.all([
    params,
    searchParams,
    currentLocale(),
  ]);
  const person = await personAt(companyId);
  const { platform } = application();
  const home = `/companies/${companyId}`;
  const room = platform.catalog.rooms.find((one) => one.id === id && hasPage(one)) ?? notFound();
  const { role, company, open, hasCase } = await orNotFound(
    asMember(person, async (context) => ({
      role: context.role,
      company: context.company,
      open: roomsOpenTo(context),
      hasCase: (await countCaseNews(context)) > 0,
    })),
  );
  if (!role || !room.roles.includes(role)) notFound();
  // Rooms come and go with the company's progress, and links to them stay around.
  if (!open.includes(room)) redirect(home);

  const { form, ...initial } = localize(await orNotFound(openWorkspace(platform, person, room)), locale);
  const workspace = { companyId, room: id, initial };
  const Pane = panes[id];
  const followed = room.submissions?.find(({ desk }) => desk);
  const others = open.filter((one) => one !== room && one.flow && !isBehind(company, one));
  const onward = open.find((one) => one !== room && one.id === followed?.desk?.page) ?? others[0];
  const linkTo = ({ id, title, summary }: Room): Beginning & { title: string } =>
    localize({ url: `${home}/${id}`, title, summary }, locale);
  return (
    <CountriesProvider key={`${companyId} ${id} ${locale}`} value={countryOptions(locale)}>
      {Pane ? (
        <PaneWorkspace
          {...workspace}
          title={room.title[locale]}
          starters={localize(room.starters ?? [], locale)}
        >
          <Pane person={person} />
        </PaneWorkspace>
      ) : (
        <FormWorkspace
          {...workspace}
          initialForm={form ?? redirect(home)}
          change={typeof change === "string" ? change : undefined}
          reviewUrl={
            typeof review === "string" ? `${home}/submissions/${encodeURIComponent(review)}` : undefined
          }
          notice={followed && <CaseStatus companyId={companyId} kind={followed.kind} className="mt-6" />}
          opensOnForm={hasCase}
          onward={onward && linkTo(onward)}
          beginnings={isUndecided(company) ? others.map(linkTo) : undefined}
          isFirstChoice={flowsBegun(company).length === 1}
        />
      )}
    </CountriesProvider>
  );
}
