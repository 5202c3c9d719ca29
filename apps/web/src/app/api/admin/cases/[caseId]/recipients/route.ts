import { findRecipients } from "@prokura/signoff/desk";
import { z } from "zod";
import { readBody } from "@/server/route";
import { staffRoute } from "@/server/staff";

export const POST = staffRoute<{ caseId: string }>(async ({ platform, staff, params, request }) => {
  const { text } = await readBody(request, z.object({ text: z.string() }));
  return { found: await findRecipients(platform, staff, params.caseId, text) };
});
