import { readShared } from "@prokura/agent";
import type { ReactNode } from "react";
import { AdminPage } from "@/admin/admin-page";
import { Section, sharedPath, To } from "@/admin/health/parts";
import { senderLine, Transcript } from "@/admin/health/transcript";
import { wording } from "@/admin/health/wording";
import { application } from "@/server/application";
import { orNotFound, titled, uuidOrNotFound } from "@/server/page";
import { requireStaff } from "@/server/staff";
import { formatInstant } from "@/ui/instant";

const title = { de: "Geteilter Chat", en: "Shared chat" };
export const generateMetadata = titled(title);

export default async function SharedChat({
  params,
}: {
  params: Promise<{ conversationId: string }>;
}): Promise<ReactNode> {
  const staff = await requireStaff();
  const id = uuidOrNotFound((await params).conversationId);
  const { sender, events, turns, looks } = await orNotFound(readShared(application().platform, staff, id));
  const { t, locale } = await wording();
  const isCut = (events[0]?.seq ?? 1) > 1;
  return (
    <AdminPage
      title={t(title)}
      lead={
        <p className="hint mb-4">
          <To href={sharedPath}>{t({ de: "Alle geteilten Chats", en: "All shared chats" })}</To>
        </p>
      }
    >
      <div className="max-w-2xl">
        <p className="mt-2 text-muted">{senderLine(sender)}</p>
        <Section
          title={{ de: "Was gesagt wurde", en: "What was said" }}
          hint={
            isCut
              ? {
                  de: "Der Anfang dieses langen Chats wird nicht gezeigt.",
                  en: "The beginning of this long chat is not shown.",
                }
              : undefined
          }
        >
          <Transcript events={events} turns={turns} />
        </Section>
        <Section title={{ de: "Letzte Zugriffe", en: "Latest looks" }}>
          <ol className="text-sm">
            {looks.map(({ id, name, at }) => (
              <li key={id} className="flex justify-between gap-6 border-line border-t py-2">
                {name ?? t({ de: "Gelöschtes Konto", en: "Deleted account" })}
                <span className="text-muted">{formatInstant(at, locale)}</span>
              </li>
            ))}
          </ol>
        </Section>
      </div>
    </AdminPage>
  );
}
