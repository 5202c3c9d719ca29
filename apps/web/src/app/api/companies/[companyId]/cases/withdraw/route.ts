import { withdrawOwnCase } from "@prokura/signoff/desk";
import { z } from "zod";
import { companyRoute, readBody } from "@/server/route";

export const POST = companyRoute(async ({ platform, person, request }) =>
  withdrawOwnCase(platform, person, (await readBody(request, z.object({ kind: z.string() }))).kind),
);
