import { readQueue } from "@prokura/signoff/queue";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { AdminPage } from "@/admin/admin-page";
import { readFilter } from "@/admin/queue/address";
import { NoCasesYet } from "@/admin/queue/empty";
import { QueueView } from "@/admin/queue/queue-view";
import { application } from "@/server/application";
import { translator } from "@/server/locale";
import { titled } from "@/server/page";
import { requireStaff } from "@/server/staff";

interface Props {
  searchParams: Promise<Record<string, unknown>>;
}

const title = { de: "Fälle", en: "Cases" };
export const generateMetadata = titled(title);

export default async function Cases({ searchParams }: Props): Promise<ReactNode> {
  const staff = await requireStaff();
  const [query, t] = await Promise.all([searchParams, translator()]);
  const filter = readFilter(query) ?? redirect("/admin");
  const queue = await readQueue(application().platform, staff, filter);
  return (
    <AdminPage title={t(title)}>
      {queue.hasCases ? <QueueView queue={queue} filter={filter} staffId={staff.staffId} /> : <NoCasesYet />}
    </AdminPage>
  );
}
