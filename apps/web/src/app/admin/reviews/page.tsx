import { listReviews } from "@prokura/signoff/desk";
import Link from "next/link";
import type { ReactNode } from "react";
import { AdminPage } from "@/admin/admin-page";
import { application } from "@/server/application";
import { currentLocale, translator } from "@/server/locale";
import { titled } from "@/server/page";
import { requireStaff } from "@/server/staff";
import { formatInstant } from "@/ui/instant";

const title = { de: "Freigaben", en: "Reviews" };
export const generateMetadata = titled(title);

export default async function Reviews(): Promise<ReactNode> {
  const staff = await requireStaff();
  const [t, locale, reviews] = await Promise.all([
    translator(),
    currentLocale(),
    listReviews(application().platform, staff),
  ]);
  return (
    <AdminPage title={t(title)}>
      <p className="mt-2 max-w-2xl text-muted">
        {t(
          reviews.length > 0
            ? {
                de: "Was am längsten wartet, steht oben. Sie entscheiden auf der Seite des Falls.",
                en: "The longest wait comes first. You decide on the case's page.",
              }
            : {
                de: "Nichts wartet. Wenn ein Gründer abgeschlossene Angaben wieder öffnen möchte, steht die Anfrage hier.",
                en: "Nothing is waiting. When a founder wants to reopen submitted answers, the request appears here.",
              },
        )}
      </p>
      <ul className="mt-6 max-w-3xl divide-y divide-line border-line border-y empty:hidden">
        {reviews.map(({ id, title, createdAt, about }) => (
          <li key={id} className="flex flex-wrap items-baseline justify-between gap-x-6 py-3">
            <div>
              <Link href={`/admin/cases/${about.id}`} prefetch={false} className="link font-medium">
                {about.title}
              </Link>
              <p className="hint">
                {t(title)} · {about.reference}
              </p>
            </div>
            <p className="hint">
              {t({ de: "Seit", en: "Since" })} {formatInstant(createdAt, locale)}
            </p>
          </li>
        ))}
      </ul>
    </AdminPage>
  );
}
