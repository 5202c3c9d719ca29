import { readLogo } from "@prokura/books";
import { companyRoute, download } from "@/server/route";

export const GET = companyRoute<{ companyId: string; fileId: string }>(async ({ platform, person, params }) =>
  download(await readLogo(platform, person, params.fileId)),
);
