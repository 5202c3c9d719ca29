import { downloadOffer } from "@prokura/books";
import { companyRoute, download } from "@/server/route";

export const GET = companyRoute<{ companyId: string; offerId: string }>(
  async ({ platform, person, params }) => download(await downloadOffer(platform, person, params.offerId)),
);
