import { refuseIfTooLarge } from "@prokura/services";
import { addUpload } from "@prokura/signoff/desk";
import { staffRoute } from "@/server/staff";

export const POST = staffRoute<{ caseId: string }>(async ({ platform, staff, params, request }) => {
  refuseIfTooLarge(Number(request.headers.get("content-length") ?? Infinity));
  return addUpload(platform, staff, params.caseId, {
    fileName: new URL(request.url).searchParams.get("name") ?? "",
    bytes: new Uint8Array(await request.arrayBuffer()),
  });
});
