import { dismissUploads } from "@prokura/books";
import { z } from "zod";
import { companyRoute, readBody } from "@/server/route";

export const POST = companyRoute(async ({ platform, person, request }) => {
  const { ids } = await readBody(request, z.object({ ids: z.array(z.guid()) }));
  await dismissUploads(platform, person, ids);
  return {};
});
