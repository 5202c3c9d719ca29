import { importLimits, previewClientImport } from "@prokura/books";
import { requireImportableSize } from "@prokura/services/tables";
import { companyRoute } from "@/server/route";

/** The body is the file. Nobody is added until `client.import` names the upload. */
export const POST = companyRoute(async ({ platform, person, request }) => {
  requireImportableSize(Number(request.headers.get("content-length") ?? Infinity), importLimits.megabytes);
  return previewClientImport(platform, person, new Uint8Array(await request.arrayBuffer()));
});
