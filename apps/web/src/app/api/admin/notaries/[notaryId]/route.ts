import { updateNotary } from "@prokura/formation";
import { notaryBody } from "@/admin/notaries/bodies";
import { readBody } from "@/server/route";
import { staffRoute } from "@/server/staff";

export const POST = staffRoute<{ notaryId: string }>(async ({ platform, staff, params, request }) =>
  updateNotary(platform.db, staff, { id: params.notaryId, ...(await readBody(request, notaryBody)) }),
);
