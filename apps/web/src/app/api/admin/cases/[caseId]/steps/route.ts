import { stepIds, takeStep } from "@prokura/signoff/desk";
import { z } from "zod";
import { readBody } from "@/server/route";
import { staffRoute } from "@/server/staff";

const press = z.object({
  step: z.enum(stepIds),
  version: z.int32(),
  values: z.record(z.string(), z.unknown()),
});

export const POST = staffRoute<{ caseId: string }>(async ({ platform, staff, params, request }) =>
  takeStep(platform, staff, { ...(await readBody(request, press)), caseId: params.caseId }),
);
