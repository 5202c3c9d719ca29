import { changePreview, previewChange } from "@prokura/books";
import { companyRoute, readBody } from "@/server/route";

export const POST = companyRoute<{ companyId: string; importId: string }>(
  async ({ platform, person, params, request }) => {
    await changePreview(platform, person, params.importId, await readBody(request, previewChange));
    return {};
  },
);
