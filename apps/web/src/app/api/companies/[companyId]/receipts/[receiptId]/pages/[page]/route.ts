import { readPicture } from "@prokura/books";
import { companyRoute, download } from "@/server/route";

export const GET = companyRoute<{ companyId: string; receiptId: string; page: string }>(
  async ({ platform, person, params }) =>
    download(await readPicture(platform, person, params.receiptId, Number(params.page)), "inline"),
);
