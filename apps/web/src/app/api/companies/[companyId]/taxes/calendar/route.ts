import { taxCalendarFile } from "@prokura/books";
import { reading } from "@prokura/core";
import { companyRoute, download } from "@/server/route";
import { roomNamed } from "@/server/workspace";

const fileNames = { de: "Steuertermine.ics", en: "tax-deadlines.ics" };

export const GET = companyRoute<{ companyId: string }>(async ({ platform, person, locale }) => {
  const { roles, suits } = roomNamed(platform, "taxes");
  const calendar = await reading(platform, { actor: person, roles, suits }, (context) =>
    taxCalendarFile(context, locale),
  );
  return download({
    fileName: fileNames[locale],
    contentType: "text/calendar; charset=utf-8",
    bytes: Buffer.from(calendar),
  });
});
