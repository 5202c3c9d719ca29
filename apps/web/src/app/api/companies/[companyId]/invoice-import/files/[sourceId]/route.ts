import { downloadSource } from "@prokura/books";
import { companyRoute, download } from "@/server/route";

export const GET = companyRoute<{ companyId: string; sourceId: string }>(
  async ({ platform, person, params }) => download(await downloadSource(platform, person, params.sourceId)),
);
