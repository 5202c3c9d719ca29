import { reportHandedIn } from "@prokura/books";
import { z } from "zod";
import { companyRoute, readBody } from "@/server/route";

export const POST = companyRoute<{ companyId: string; requestId: string }>(
  async ({ platform, person, request, params: { requestId } }) => {
    const { isHandedIn } = await readBody(request, z.object({ isHandedIn: z.boolean() }));
    await reportHandedIn(platform, person, { requestId, isHandedIn });
    return { outcome: "done" };
  },
);
