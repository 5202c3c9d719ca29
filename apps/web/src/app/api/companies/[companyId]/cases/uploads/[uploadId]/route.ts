import { ownUpload } from "@prokura/signoff/desk";
import { companyRoute, download } from "@/server/route";

export const GET = companyRoute<{ companyId: string; uploadId: string }>(
  async ({ platform, person, params }) => download(await ownUpload(platform, person, params.uploadId)),
);
