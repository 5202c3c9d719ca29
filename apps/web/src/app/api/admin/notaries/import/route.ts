import { importAsPreviewed, previewImport, requireImportableSize } from "@prokura/formation";
import { staffRoute } from "@/server/staff";

/** The body is the file. Without the `plan` of its preview, nothing is written. */
export const POST = staffRoute(async ({ platform: { db }, staff, request }) => {
  requireImportableSize(Number(request.headers.get("content-length") ?? Infinity));
  const bytes = new Uint8Array(await request.arrayBuffer());
  const plan = new URL(request.url).searchParams.get("plan");
  return plan ? importAsPreviewed(db, staff, bytes, plan) : previewImport(db, staff, bytes);
});
