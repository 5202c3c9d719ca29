"use client";

import Link from "next/link";
import { useParams, usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { useText } from "@/ui/locale";
import { useOfferedRooms } from "./offered-rooms";

const pages = {
  history: { de: "Verlauf", en: "History" },
  members: { de: "Mitglieder", en: "Members" },
  settings: { de: "Einstellungen", en: "Settings" },
  catalog: { de: "Was der Chat kann", en: "What the chat can do" },
};

/** With many rooms, the links need a wider screen to come out of the menu. */
const layouts = {
  bar: { few: "mr-auto flex max-split:hidden", many: "mr-auto flex max-xl:hidden" },
  menu: {
    few: "mb-2 flex split:hidden flex-col border-line border-b pb-2",
    many: "mb-2 flex flex-col border-line border-b pb-2 xl:hidden",
  },
};

/** Shown on a company's pages only. */
export function CompanyLinks({ place }: { place: keyof typeof layouts }): ReactNode {
  const t = useText();
  const { companyId, room } = useParams<{ companyId?: string; room?: string }>();
  const path = usePathname();
  const rooms = useOfferedRooms();
  if (!companyId || !rooms) return null;
  const link = (href: string, label: string, isCurrent: boolean): ReactNode => (
    <Link
      key={href}
      href={href}
      prefetch={false}
      aria-current={isCurrent ? "page" : undefined}
      className="nav-item"
    >
      {label}
    </Link>
  );
  const home = `/companies/${companyId}`;
  return (
    <div className={layouts[place][rooms.length > 2 ? "many" : "few"]}>
      {rooms.length === 0 && link(home, "Chat", path === home)}
      {rooms.map(({ id, title }) => link(`${home}/${id}`, title, id === room))}
      {Object.entries(pages).map(([page, label]) =>
        link(`${home}/${page}`, t(label), path === `${home}/${page}`),
      )}
    </div>
  );
}
