import { addNotary } from "@prokura/formation";
import { notaryBody } from "@/admin/notaries/bodies";
import { readBody } from "@/server/route";
import { staffRoute } from "@/server/staff";

export const POST = staffRoute(async ({ platform, staff, request }) =>
  addNotary(platform.db, staff, (await readBody(request, notaryBody)).given),
);
