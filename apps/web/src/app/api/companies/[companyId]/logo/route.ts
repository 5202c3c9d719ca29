import { uploadLogo } from "@prokura/books";
import { requireLogoSize } from "@prokura/services/pdf";
import { companyRoute } from "@/server/route";

export const POST = companyRoute(async ({ platform, person, request }) => {
  requireLogoSize(Number(request.headers.get("content-length") ?? Infinity));
  return uploadLogo(platform, person, new Uint8Array(await request.arrayBuffer()));
});
