import { sampleNotaryCsv } from "@prokura/formation";
import { download } from "@/server/route";
import { staffRoute } from "@/server/staff";

export const GET = staffRoute(async () =>
  download({
    fileName: "notaries.csv",
    contentType: "text/csv; charset=utf-8",
    bytes: Buffer.from(sampleNotaryCsv),
  }),
);
