import { replyOnCase } from "@prokura/signoff/desk";
import { z } from "zod";
import { companyRoute, readBody } from "@/server/route";

export const POST = companyRoute(async ({ platform, person, request }) => {
  const { kind, subject, text } = await readBody(
    request,
    z.object({ kind: z.string(), subject: z.string().optional(), text: z.string() }),
  );
  return replyOnCase(platform, person, kind, text, subject);
});
