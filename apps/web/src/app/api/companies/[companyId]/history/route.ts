import { anyRole, type HistoryEntry, readHistory, reading, refuseAsNotFound } from "@prokura/core";
import { historyRows } from "@/history/csv";
import { readFilter } from "@/history/filter";
import { csvDownload } from "@/server/csv";
import { companyRoute } from "@/server/route";

export const GET = companyRoute(async ({ platform, person, request, locale }) => {
  const filter = readFilter(Object.fromEntries(new URL(request.url).searchParams)) ?? refuseAsNotFound();
  const readPage = (before?: number): Promise<HistoryEntry[]> =>
    reading(platform, { actor: person, roles: anyRole }, (context) =>
      readHistory(context, { ...filter, before, limit: 250 }),
    );
  const rows = historyRows(readPage, await readPage());
  return csvDownload(locale === "de" ? "Verlauf" : "history", rows, locale);
});
