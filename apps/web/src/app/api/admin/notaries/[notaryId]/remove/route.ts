import { removeNotary } from "@prokura/formation";
import { staffRoute } from "@/server/staff";

export const POST = staffRoute<{ notaryId: string }>(async ({ platform, staff, params }) => {
  await removeNotary(platform.db, staff, params.notaryId);
  return {};
});
