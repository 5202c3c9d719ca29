import { originalStatement } from "@prokura/books";
import { companyRoute, download } from "@/server/route";
import { asMember } from "@/workspace/rooms";

export const GET = companyRoute<{ companyId: string; importId: string; fileId: string }>(
  async ({ person, params: { importId, fileId } }) => {
    const file = await asMember(person, (context) => originalStatement(context, importId, fileId));
    return download({ ...file, contentType: "application/octet-stream" });
  },
);
