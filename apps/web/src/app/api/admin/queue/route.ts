import { assignCases, handOverCases, setFollowUp } from "@prokura/signoff/queue";
import { z } from "zod";
import { readBody } from "@/server/route";
import { staffRoute } from "@/server/staff";

const cases = z.array(z.object({ id: z.guid(), version: z.int() }));
const colleague = z.guid().nullable();
const change = z.union([
  z.strictObject({ cases, assigneeId: colleague }),
  z.strictObject({ cases, day: z.string().nullable() }),
  z.strictObject({ fromId: colleague, assigneeId: colleague }),
]);

export type QueueChange = z.infer<typeof change>;

export const POST = staffRoute(async ({ platform, staff, request }) => {
  const asked = await readBody(request, change);
  if ("fromId" in asked) return handOverCases(platform, staff, asked);
  return "day" in asked ? setFollowUp(platform, staff, asked) : assignCases(platform, staff, asked);
});
