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
import { panes } from "@/workspace/panes";
import { RoomPage } from "@/workspace/room-page";
import { asMember, enterRoom, hasPage, isBehind } from "@/workspace/rooms";

interface Props {
  params: Promise<{ companyId: string; room: string }>;
  /** From a Change link: the field to open, and the preview to return to. */
  searchParams: Promise<{ change?: string; review?: string }>;
}

const onlyInvoicing = {
  de: "Rechnungen für ein Unternehmen schreiben, das schon besteht",
  en: "Write invoices for a business that exists already",
};

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const [{ room }, locale] = await Promise.all([params, currentLocale()]);
  return { title: application().platform.catalog.rooms.find(({ id }) => id === room)?.title[locale] };
}

export default async function CompanyRoom({ params, searchParams }: Props): Promise<ReactNode> {
  const [{ companyId, room: id }, { change, review }, locale] = await Promise.all([
    params,
    searchParams,
    currentLocale(),
  ]);
  const person = await personAt(companyId);
  const { platform } = application();
  const home = `/companies/${companyId}`;
  const room = platform.catalog.rooms.find((one) => one.id === id && hasPage(one)) ?? notFound();
  const Pane = panes[id];
  if (Pane)
    return (
      <RoomPage companyId={companyId} room={id} title={room.title}>
        <Pane person={person} />
      </RoomPage>
    );

  if (!(await enterRoom(person, room))) redirect(home);
  const { company, open, hasCase } = await orNotFound(
    asMember(person, async (context) => ({
      company: context.company,
      open: roomsOpenTo(context),
      hasCase: (await countCaseNews(context)) > 0,
    })),
  );
  const { form, ...initial } = localize(await orNotFound(openWorkspace(platform, person, room)), locale);
  const followed = room.submissions?.find(({ desk }) => desk);
  const others = open.filter((one) => one !== room && one.flow && !isBehind(company, one));
  const onward = open.find((one) => one !== room && one.id === followed?.desk?.page) ?? others[0];
  const linkTo = ({ id, title, summary }: Room): Beginning & { title: string } =>
    localize({ url: `${home}/${id}`, title, summary }, locale);
  const invoicing = { url: `${home}/settings`, summary: onlyInvoicing[locale] };
  return (
    <CountriesProvider key={`${companyId} ${id} ${locale}`} value={countryOptions(locale)}>
      <FormWorkspace
        companyId={companyId}
        room={id}
        initial={initial}
        initialForm={form ?? redirect(home)}
        change={typeof change === "string" ? change : undefined}
        reviewUrl={
          typeof review === "string" ? `${home}/submissions/${encodeURIComponent(review)}` : undefined
        }
        notice={followed && <CaseStatus companyId={companyId} kind={followed.kind} className="mt-6" />}
        opensOnForm={hasCase}
        onward={onward && linkTo(onward)}
        beginnings={isUndecided(company) ? [...others.map(linkTo), invoicing] : undefined}
        isFirstChoice={flowsBegun(company).length === 1}
      />
    </CountriesProvider>
  );
}
