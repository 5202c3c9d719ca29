import { caseFile } from "@prokura/signoff/desk";
import { download } from "@/server/route";
import { staffRoute } from "@/server/staff";

export const GET = staffRoute<{ caseId: string }>(async ({ platform, staff, params }) =>
  download(await caseFile(platform, staff, params.caseId, "package")),
);
