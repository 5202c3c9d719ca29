import { atDesk, localize } from "@prokura/core";
import { findNotary, notaryFields } from "@prokura/formation";
import type { ReactNode } from "react";
import { AdminPage } from "@/admin/admin-page";
import { BackLink } from "@/admin/notaries/back-link";
import { NotaryForm } from "@/admin/notaries/notary-form";
import { RemoveNotary } from "@/admin/notaries/remove-notary";
import { application } from "@/server/application";
import { currentLocale } from "@/server/locale";
import { orNotFound, titled, uuidOrNotFound } from "@/server/page";
import { requireStaff } from "@/server/staff";

export const generateMetadata = titled({ de: "Notar bearbeiten", en: "Edit a notary" });

export default async function NotaryPage({
  params,
}: {
  params: Promise<{ notaryId: string }>;
}): Promise<ReactNode> {
  const staff = await requireStaff();
  const id = uuidOrNotFound((await params).notaryId);
  const notary = await orNotFound(atDesk(application().platform.db, staff, (tx) => findNotary(tx, id)));
  const url = `/api/admin/notaries/${id}`;
  return (
    <AdminPage title={notary.name} lead={<BackLink />}>
      <NotaryForm url={url} fields={localize(notaryFields(notary), await currentLocale())} />
      <RemoveNotary url={`${url}/remove`} name={notary.name} />
    </AdminPage>
  );
}
