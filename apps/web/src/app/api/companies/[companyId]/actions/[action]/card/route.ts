import { commandInput, refuseAsNotFound } from "@prokura/core";
import { z } from "zod";
import { askAbout } from "@/invoice/action/ask-about";
import { companyRoute, readBody } from "@/server/route";

const body = z.object({ input: z.unknown() });

/** What an action would do with this input. Nothing is written. */
export const POST = companyRoute<{ companyId: string; action: string }>(
  async ({ platform, person, params: { action }, request }) => {
    const { input } = await readBody(request, body);
    if (!commandInput.safeParse({ action, input }).success) refuseAsNotFound();
    return askAbout(platform, person, { action, input });
  },
);
