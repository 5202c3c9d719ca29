import { bookkeepers } from "@prokura/books";
import { type Context, isEntitled, orRefused, type Text } from "@prokura/core";
import Link from "next/link";
import type { ReactNode } from "react";
import type { Edited } from "@/editor/commands";
import { translator } from "@/server/locale";
import { orNotFound, personAt } from "@/server/page";
import { RoomPage } from "@/workspace/room-page";
import { asMember } from "@/workspace/rooms";
import { recordTitleId } from "./looks";

export const records = {
  invoice: {
    room: "invoices",
    path: "/invoices",
    list: { de: "Rechnungen", en: "Invoices" },
    one: { de: "Rechnung", en: "Invoice" },
  },
  offer: {
    room: "clients",
    path: "/offers",
    list: { de: "Angebote", en: "Offers" },
    one: { de: "Angebot", en: "Offer" },
  },
};

export function mayWrite(context: Context): boolean {
  return isEntitled({ roles: bookkeepers }, context);
}

/** Undefined where the company has no such record, as once the chat has deleted it. */
export async function loadRecord<Found extends object>(
  companyId: string,
  load: (context: Context) => Promise<Found>,
): Promise<Found | undefined> {
  const found = await orNotFound(
    asMember(await personAt(companyId), (context) => orRefused(() => load(context))),
  );
  return "outcome" in found ? undefined : found;
}

interface Props extends Partial<Edited> {
  companyId: string;
  noun: Edited["noun"];
  /** Absent where the record is gone. */
  title?: Text;
  children?: ReactNode;
}

const gone = {
  title: { de: "Nicht gefunden", en: "Not found" },
  text: {
    de: "Das gibt es in diesem Unternehmen nicht, oder nicht mehr. Gelöschtes können Sie im Verlauf zurückholen.",
    en: "This company has no such document, or no longer. What was deleted can be brought back from the history.",
  },
};

/** A page below the list of invoices or of offers. */
export async function RecordPage({ companyId, noun, id, title, children }: Props): Promise<ReactNode> {
  const t = await translator();
  const { room, path, list, one } = records[noun];
  return (
    <RoomPage
      companyId={companyId}
      room={room}
      title={id || !title ? one : title}
      openId={title && id}
      isWide
    >
      <Link
        href={`/companies/${companyId}${path}`}
        prefetch={false}
        className="link hint -mt-5 flex min-h-8 w-fit items-center"
      >
        {t(list)}
      </Link>
      <h2 id={recordTitleId} tabIndex={-1} className="title scroll-mt-16">
        {t(title ?? gone.title)}
      </h2>
      {title ? children : <p className="mt-4">{t(gone.text)}</p>}
    </RoomPage>
  );
}
