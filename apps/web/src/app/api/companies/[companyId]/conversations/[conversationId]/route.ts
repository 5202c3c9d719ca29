import { sendToChat } from "@prokura/agent";
import { z } from "zod";
import { companyRoute, readBody } from "@/server/route";

export const POST = companyRoute<{ companyId: string; conversationId: string }>(
  async ({ platform, person, params: { conversationId }, request, locale }) => {
    const { page, open } = Object.fromEntries(new URL(request.url).searchParams);
    return sendToChat(platform, person, {
      conversationId,
      locale,
      page,
      openId: open,
      input: await readBody(request, z.unknown()),
    });
  },
);
