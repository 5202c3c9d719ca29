import { fieldsOfRow, sourceRow } from "@prokura/books";
import { companyRoute, readBody } from "@/server/route";

export const POST = companyRoute(async ({ platform, person, request }) => ({
  fields: await fieldsOfRow(platform, person, await readBody(request, sourceRow)),
}));
