import { orRefused } from "@prokura/core";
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
  const found = await orRefused(() => asMember(person, async (context) => roomsOpenTo(context)));
  const rooms = Array.isArray(found) ? found.filter(hasPage) : [];
  return (
    <>
      <OfferRooms rooms={rooms.map(({ id, title }) => ({ id, title: t(title) }))} />
      {children}
    </>
  );
}
