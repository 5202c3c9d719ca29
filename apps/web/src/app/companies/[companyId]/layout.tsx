import { isTrading } from "@prokura/books";
import { isUndecided, orRefused } from "@prokura/core";
import type { ReactNode } from "react";
import { OfferRooms } from "@/navigation/offered-rooms";
import { translator } from "@/server/locale";
import { personAt } from "@/server/page";
import { roomsOpenTo } from "@/server/workspace";
import { asMember, hasPage } from "@/workspace/rooms";

interface Props {
  params: Promise<{ companyId: string }>;
  children: ReactNode;
}

/** It guards nothing: each page decides for itself who may see it. */
export default async function CompanyLayout({ params, children }: Props): Promise<ReactNode> {
  const [{ companyId }, t] = await Promise.all([params, translator()]);
  const person = await personAt(companyId);
  const found = await orRefused(() =>
    asMember(person, async (context) => ({
      isPractice: context.company.isPractice,
      isTrading: isTrading(context.company),
      hasChart: roomsOpenTo(context).some(({ id }) => id === "chart"),
      // The ways to begin stand on the first page, with a line on each.
      rooms: roomsOpenTo(context)
        .filter(hasPage)
        .slice(0, isUndecided(context.company) ? 1 : undefined)
        .map(({ id, title }) => ({ id, title: t(title) })),
    })),
  );
  // A practice has its chat and no other page.
  if ("rooms" in found && found.isPractice) return children;
  return (
    <>
      <OfferRooms offered={"rooms" in found ? found : { isTrading: false, rooms: [] }} />
      {children}
    </>
  );
}
