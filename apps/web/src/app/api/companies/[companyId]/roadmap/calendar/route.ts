import { reading } from "@prokura/core";
import { roadmapCalendar } from "@prokura/formation";
import { companyRoute, download } from "@/server/route";
import { roomNamed } from "@/server/workspace";

const fileNames = { de: "Fristen.ics", en: "deadlines.ics" };

export const GET = companyRoute<{ companyId: string }>(async ({ platform, person, locale }) => {
  const { roles, suits } = roomNamed(platform, "roadmap");
  const calendar = await reading(platform, { actor: person, roles, suits }, (context) =>
    roadmapCalendar(context, locale),
  );
  return download({
    fileName: fileNames[locale],
    contentType: "text/calendar; charset=utf-8",
    bytes: Buffer.from(calendar),
  });
});
