import { findReturnPeriod, returnPath, returnTitle } from "@prokura/books";
import { type Period, periodKey } from "@prokura/books/period";
import { orRefused } from "@prokura/core";
import type { Metadata } from "next";
import { notFound, redirect } from "next/navigation";
import { cache, type ReactNode } from "react";
import { translator } from "@/server/locale";
import { personAt } from "@/server/page";
import { ReturnPane } from "@/taxes/vat/return-pane";
import { RoomPage } from "@/workspace/room-page";
import { asMember } from "@/workspace/rooms";

interface Props {
  params: Promise<{ companyId: string; period: string }>;
}

/** A link from before a change of frequency leads to the return that now holds its period, or to the list. */
const periodAt = cache(async (companyId: string, key: string): Promise<Period> => {
  const person = await personAt(companyId);
  const found = await orRefused(() => asMember(person, (context) => findReturnPeriod(context, key)));
  const home = `/companies/${companyId}`;
  if ("problems" in found)
    return found.problems[0]?.code === "severalReturns" ? redirect(`${home}/taxes`) : notFound();
  return periodKey(found) === key ? found : redirect(home + returnPath(found));
});

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const [{ companyId, period }, t] = await Promise.all([params, translator()]);
  return { title: t(returnTitle(await periodAt(companyId, period))) };
}

export default async function VatReturnPage({ params }: Props): Promise<ReactNode> {
  const { companyId, period: key } = await params;
  const period = await periodAt(companyId, key);
  return (
    <RoomPage companyId={companyId} room="taxes" title={{ de: "Voranmeldung", en: "VAT return" }} isWide>
      <ReturnPane person={await personAt(companyId)} period={period} />
    </RoomPage>
  );
}
