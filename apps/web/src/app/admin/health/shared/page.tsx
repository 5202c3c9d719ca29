import { listShared, traceFilter } from "@prokura/agent";
import type { ReactNode } from "react";
import { Empty, HealthPage, Pager, sharedPath, To, views } from "@/admin/health/parts";
import { type Query, readQuery } from "@/admin/health/query";
import { senderLine } from "@/admin/health/transcript";
import { wording } from "@/admin/health/wording";
import { application } from "@/server/application";
import { titled } from "@/server/page";
import { requireStaff } from "@/server/staff";
import { formatInstant } from "@/ui/instant";

export const generateMetadata = titled(views[sharedPath]);

const none = {
  de: "Zurzeit ist kein Chat geteilt. Das kann nur die Person selbst: mit „Mit dem Support teilen“ unter dem Eingabefeld ihres Chats.",
  en: "No chat is shared at the moment. Only the person can do that, with “Share with support” below their chat’s message box.",
};

export default async function SharedChats({ searchParams }: { searchParams: Query }): Promise<ReactNode> {
  const staff = await requireStaff();
  const query = (await readQuery(traceFilter.pick({ before: true }), searchParams)) ?? {};
  const { rows, older } = await listShared(application().platform, staff, query.before);
  const { t, locale } = await wording();
  return (
    <HealthPage path={sharedPath}>
      <p className="mt-2 mb-6 max-w-3xl text-muted">
        {t({
          de: "Wenn Sie einen Chat öffnen, wird das festgehalten, und die Person sieht den Zeitpunkt.",
          en: "When you open a chat, that is recorded, and the person sees when.",
        })}
      </p>
      {rows.length === 0 && <Empty words={none} />}
      <ol className="text-sm">
        {rows.map(({ conversationId, sender, createdAt, isRead }) => (
          <li
            key={conversationId}
            className="flex flex-wrap justify-between gap-x-6 border-line border-t py-2.5"
          >
            <To href={`${sharedPath}/${conversationId}`}>{senderLine(sender)}</To>
            <p className="text-muted">
              {!isRead && (
                <strong className="font-semibold text-ink">
                  {t({ de: "Ungelesen · ", en: "Unread · " })}
                </strong>
              )}
              {formatInstant(createdAt, locale)}
            </p>
          </li>
        ))}
      </ol>
      <Pager path={sharedPath} query={query} older={older} />
    </HealthPage>
  );
}
