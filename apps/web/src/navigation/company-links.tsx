"use client";

import type { Text } from "@prokura/core";
import Link from "next/link";
import { useParams, usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { useText } from "@/ui/locale";
import { useOfferedRooms } from "./offered-rooms";

const daily = {
  home: { de: "Übersicht", en: "Home" },
  invoices: { de: "Rechnungen", en: "Invoices" },
};

const occasional = {
  offers: { de: "Angebote", en: "Offers" },
  clients: { de: "Kunden", en: "Clients" },
};

const spending = {
  bank: { de: "Bank", en: "Bank" },
  receipts: { de: "Belege", en: "Receipts" },
  bills: { de: "Eingangsrechnungen", en: "Bills" },
};

const housekeeping = {
  history: { de: "Verlauf", en: "History" },
  members: { de: "Mitglieder", en: "Members" },
  settings: { de: "Einstellungen", en: "Settings" },
  catalog: { de: "Was der Chat kann", en: "What the chat can do" },
};

/** From which width a group of links comes out of the menu. */
const widths = {
  tablet: { bar: "flex max-md:hidden", menu: "md:hidden" },
  split: { bar: "flex max-split:hidden", menu: "split:hidden" },
  wide: { bar: "flex max-xl:hidden", menu: "xl:hidden" },
  widest: { bar: "flex max-2xl:hidden", menu: "2xl:hidden" },
  never: { bar: "hidden", menu: "" },
};

interface Group {
  from: keyof typeof widths;
  pages: { id: string; title: string }[];
  /** No line parts it from the group before. */
  goesOn?: boolean;
}

/** Shown on a company's pages only. A business keeps its daily work in the bar, and the rest in the menu. */
export function CompanyLinks({ place }: { place: "bar" | "menu" }): ReactNode {
  const t = useText();
  const { companyId } = useParams<{ companyId?: string }>();
  const [, , , current = ""] = usePathname().split("/");
  const offered = useOfferedRooms();
  if (!companyId || !offered) return null;

  const { isTrading, rooms } = offered;
  const named = (pages: Record<string, Text>): Group["pages"] =>
    Object.entries(pages).map(([id, title]) => ({ id, title: t(title) }));
  const groups: Group[] = isTrading
    ? [
        { from: "tablet", pages: named(daily) },
        // What is left of founding the business takes their place for a while.
        {
          from: (["split", "split", "wide"] as const)[rooms.length] ?? "widest",
          pages: named(occasional),
          goesOn: true,
        },
        { from: "tablet", pages: named(spending) },
        { from: rooms.length > 2 ? "wide" : "split", pages: rooms },
        { from: "never", pages: named(housekeeping) },
      ]
    : [
        {
          from: rooms.length > 2 ? "wide" : "split",
          pages: [...(rooms.length > 0 ? rooms : [{ id: "", title: "Chat" }]), ...named(housekeeping)],
        },
      ];
  const frame = (goesOn?: boolean): string => {
    if (place === "menu") return "mb-2 border-line border-b pb-2";
    return goesOn ? "" : "not-first:ml-2 not-first:border-line not-first:border-l not-first:pl-2";
  };
  return (
    <div className={place === "bar" ? "mr-auto flex" : undefined}>
      {groups
        .filter(({ from, pages }) => pages.length > 0 && (place === "menu" || from !== "never"))
        .map(({ from, pages, goesOn }) => (
          <div key={pages[0]?.id} className={`${frame(goesOn)} ${widths[from][place]}`}>
            {pages.map(({ id, title }) => (
              <Link
                key={id}
                href={`/companies/${companyId}${id && `/${id}`}`}
                prefetch={false}
                aria-current={id === current ? "page" : undefined}
                className="nav-item"
              >
                {title}
              </Link>
            ))}
          </div>
        ))}
    </div>
  );
}
