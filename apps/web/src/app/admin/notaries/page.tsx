import { atDesk } from "@prokura/core";
import { pageOfNotaries } from "@prokura/formation";
import Link from "next/link";
import type { ReactNode } from "react";
import { z } from "zod";
import { AdminPage } from "@/admin/admin-page";
import { Directory } from "@/admin/notaries/directory";
import { application } from "@/server/application";
import { translator } from "@/server/locale";
import { titled } from "@/server/page";
import { requireStaff } from "@/server/staff";
import { SearchForm } from "@/ui/search-form";

const title = { de: "Notare", en: "Notaries" };
export const generateMetadata = titled(title);

const outcomes = {
  saved: { de: "Gespeichert.", en: "Saved." },
  removed: { de: "Aus dem Verzeichnis entfernt.", en: "Removed from the directory." },
};

const filter = z.object({
  q: z.string().trim().catch(""),
  page: z.coerce.number().catch(1),
  done: z.enum(["saved", "removed"]).optional().catch(undefined),
});

export default async function NotariesPage({
  searchParams,
}: {
  searchParams: Promise<object>;
}): Promise<ReactNode> {
  const staff = await requireStaff();
  const t = await translator();
  const { q, page, done } = filter.parse(await searchParams);
  const listing = await atDesk(application().platform.db, staff, (tx) => pageOfNotaries(tx, q, page));
  return (
    <AdminPage title={t(title)}>
      {done && (
        <p role="status" className="mt-4 font-medium text-good">
          {t(outcomes[done])}
        </p>
      )}
      <div className="mt-6 flex flex-wrap items-end justify-between gap-4">
        <SearchForm
          action="/admin/notaries"
          label={{ de: "Name, E-Mail, Straße, PLZ oder Ort", en: "Name, email, street, postcode or town" }}
          query={q}
          maxLength={200}
          className="w-full max-w-md"
        />
        <div className="flex flex-wrap gap-2">
          <Link href="/admin/notaries/import" prefetch={false} className="button">
            {t({ de: "CSV importieren", en: "Import CSV" })}
          </Link>
          <Link href="/admin/notaries/new" prefetch={false} className="button-primary">
            {t({ de: "Notar hinzufügen", en: "Add a notary" })}
          </Link>
        </div>
      </div>
      <Directory listing={listing} query={q} />
    </AdminPage>
  );
}
