import { removeUpload } from "@prokura/signoff/desk";
import { staffRoute } from "@/server/staff";

export const POST = staffRoute<{ caseId: string; uploadId: string }>(({ platform, staff, params }) =>
  removeUpload(platform, staff, params.caseId, params.uploadId),
);
