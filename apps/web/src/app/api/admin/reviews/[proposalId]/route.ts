import { decideAtDesk } from "@prokura/signoff/desk";
import { verdictInput } from "@/inbox/verdict-input";
import { readBody } from "@/server/route";
import { staffRoute } from "@/server/staff";

export const POST = staffRoute<{ proposalId: string }>(async ({ platform, staff, params, request }) =>
  decideAtDesk(platform, staff, { ...(await readBody(request, verdictInput)), ...params }),
);
