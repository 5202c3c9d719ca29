import { changeSharing, readSharing, sharingChange } from "@prokura/agent";
import { z } from "zod";
import { companyRoute, readBody } from "@/server/route";

type Params = { companyId: string; conversationId: string };

export const GET = companyRoute<Params>(({ platform, person, params }) =>
  readSharing(platform, person, params.conversationId),
);

export const POST = companyRoute<Params>(async ({ platform, person, params, request }) => {
  const { change } = await readBody(request, z.strictObject({ change: sharingChange }));
  return changeSharing(platform, person, { conversationId: params.conversationId, change });
});
