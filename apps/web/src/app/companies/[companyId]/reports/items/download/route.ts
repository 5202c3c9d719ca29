import { isTrading, readItems, readItemsQuery } from "@prokura/books";
import { periodKey } from "@prokura/books/period";
import { anyRole, dayOf, reading } from "@prokura/core";
import { itemRows } from "@/reports/csv";
import { csvDownload } from "@/server/csv";
import { companyRoute } from "@/server/route";

export const GET = companyRoute(async ({ platform, person, request, locale }) => {
  const query = readItemsQuery(Object.fromEntries(new URL(request.url).searchParams), dayOf(new Date()));
  const readPage = (after?: string): ReturnType<typeof readItems> =>
    reading(platform, { actor: person, roles: anyRole, suits: isTrading }, (context) =>
      readItems(context, query, { size: 2000, after }),
    );
  const name = `${locale === "de" ? "Einzelposten" : "Items"} ${periodKey(query.period)}`;
  return csvDownload(name, itemRows(readPage, await readPage(), locale), locale);
});
