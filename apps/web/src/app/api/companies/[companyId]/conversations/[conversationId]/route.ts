import { sendToChat } from "@prokura/agent";
import { z } from "zod";
import { companyRoute, readBody } from "@/server/route";

export const POST = companyRoute<{ companyId: string; conversationId: string }>(
  async ({ platform, person, params: { conversationId }, request, locale }) =>
    sendToChat(platform, person, {
      conversationId,
      locale,
      page: new URL(request.url).searchParams.get("page") ?? undefined,
      input: await readBody(request, z.unknown()),
    }),
);
