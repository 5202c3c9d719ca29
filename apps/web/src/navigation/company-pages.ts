import type { Text } from "@prokura/core";
import type { Offered } from "./offered-rooms";

export interface CompanyPage {
  id: string;
  title: Text | string;
  /** The bar takes the lowest first, for as long as it has room. Without one it is always in the menu. */
  rank?: number;
}

const selling: CompanyPage[] = [
  { id: "home", title: { de: "Übersicht", en: "Home" }, rank: 1 },
  { id: "invoices", title: { de: "Rechnungen", en: "Invoices" }, rank: 1 },
  { id: "offers", title: { de: "Angebote", en: "Offers" }, rank: 7 },
  { id: "clients", title: { de: "Kunden", en: "Clients" }, rank: 6 },
];

const spending: CompanyPage[] = [
  { id: "bank", title: { de: "Bank", en: "Bank" }, rank: 1 },
  { id: "receipts", title: { de: "Belege", en: "Receipts" }, rank: 2 },
  { id: "bills", title: { de: "Eingangsrechnungen", en: "Bills" }, rank: 3 },
];

const figures: CompanyPage[] = [
  { id: "taxes", title: { de: "Steuern", en: "Taxes" }, rank: 1 },
  { id: "reports", title: { de: "Auswertungen", en: "Reports" }, rank: 5 },
  { id: "ledger", title: { de: "Buchhaltung", en: "Ledger" }, rank: 8 },
];

const chart: CompanyPage = { id: "chart", title: { de: "Kontenplan", en: "Chart of accounts" } };

const housekeeping: CompanyPage[] = [
  { id: "history", title: { de: "Verlauf", en: "History" } },
  { id: "members", title: { de: "Mitglieder", en: "Members" } },
  { id: "settings", title: { de: "Einstellungen", en: "Settings" } },
  { id: "catalog", title: { de: "Was der Chat kann", en: "What the chat can do" } },
];

const ranked = (pages: CompanyPage[], rank: number): CompanyPage[] =>
  pages.map((page) => ({ ...page, rank }));

/** In groups. What is left of founding a business comes before its occasional work. */
export function companyPages({ isTrading, hasChart, rooms }: Offered): CompanyPage[][] {
  if (!isTrading)
    return [ranked([...(rooms.length > 0 ? rooms : [{ id: "", title: "Chat" }]), ...housekeeping], 1)];
  return [selling, spending, hasChart ? [...figures, chart] : figures, ranked(rooms, 4), housekeeping];
}

/** The line between two groups with its margins, in pixels. */
const groupGap = 17;

/** The ids of those that the bar has room for. */
export function fitting(groups: CompanyPage[][], widthOf: (id: string) => number, room: number): string[] {
  const wanted = groups
    .flatMap((pages, group) => pages.flatMap(({ id, rank }) => (rank ? { id, rank, group } : [])))
    .sort((one, other) => one.rank - other.rank);
  const begun = new Set<number>();
  let used = 0;
  return wanted
    .filter(({ id, group }) => {
      used += widthOf(id);
      begun.add(group);
      return used + (begun.size - 1) * groupGap < room;
    })
    .map(({ id }) => id);
}
