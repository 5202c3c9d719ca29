import { reading } from "@prokura/core";
import { roadmap, roadmapCalendar } from "@prokura/formation";
import { companyRoute, download } from "@/server/route";

const fileNames = { de: "Fristen.ics", en: "deadlines.ics" };

export const GET = companyRoute<{ companyId: string }>(async ({ platform, person, locale }) => {
  const calendar = await reading(
    platform,
    { actor: person, roles: roadmap.roles, suits: roadmap.suits },
    (context) => roadmapCalendar(context, locale),
  );
  return download({
    fileName: fileNames[locale],
    contentType: "text/calendar; charset=utf-8",
    bytes: Buffer.from(calendar),
  });
});
