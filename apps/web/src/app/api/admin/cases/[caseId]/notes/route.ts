import { addNote } from "@prokura/signoff/desk";
import { z } from "zod";
import { readBody } from "@/server/route";
import { staffRoute } from "@/server/staff";

export const POST = staffRoute<{ caseId: string }>(async ({ platform, staff, params, request }) =>
  addNote(platform, staff, params.caseId, (await readBody(request, z.object({ text: z.string() }))).text),
);
