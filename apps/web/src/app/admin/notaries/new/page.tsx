import { localize } from "@prokura/core";
import { notaryFields } from "@prokura/formation";
import type { ReactNode } from "react";
import { AdminPage } from "@/admin/admin-page";
import { BackLink } from "@/admin/notaries/back-link";
import { NotaryForm } from "@/admin/notaries/notary-form";
import { currentLocale } from "@/server/locale";
import { titled } from "@/server/page";
import { requireStaff } from "@/server/staff";

const title = { de: "Notar hinzufügen", en: "Add a notary" };
export const generateMetadata = titled(title);

export default async function NewNotaryPage(): Promise<ReactNode> {
  await requireStaff();
  const locale = await currentLocale();
  return (
    <AdminPage title={title[locale]} lead={<BackLink />}>
      <NotaryForm url="/api/admin/notaries" fields={localize(notaryFields(), locale)} />
    </AdminPage>
  );
}
