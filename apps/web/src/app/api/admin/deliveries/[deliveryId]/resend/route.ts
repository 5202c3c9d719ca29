import { retryUndelivered } from "@prokura/signoff/queue";
import { z } from "zod";
import { readBody } from "@/server/route";
import { staffRoute } from "@/server/staff";

const answer = z.object({ mayArriveTwice: z.boolean().default(false) });

export const POST = staffRoute<{ deliveryId: string }>(async ({ platform, staff, params, request }) =>
  retryUndelivered(platform, staff, { ...params, ...(await readBody(request, answer)) }),
);
