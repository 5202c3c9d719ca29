import { readOriginal } from "@prokura/books";
import { companyRoute, download } from "@/server/route";

/** A stranger made this file, so no browser is asked to open it under our address. */
export const GET = companyRoute<{ companyId: string; receiptId: string }>(
  async ({ platform, person, params }) =>
    download(await readOriginal(platform, person, params.receiptId), "attachment"),
);
