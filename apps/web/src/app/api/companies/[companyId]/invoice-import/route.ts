import { changeSources, sourceChange } from "@prokura/books";
import { companyRoute, readBody } from "@/server/route";

export const POST = companyRoute(async ({ platform, person, request }) => {
  await changeSources(platform, person, await readBody(request, sourceChange));
  return {};
});
