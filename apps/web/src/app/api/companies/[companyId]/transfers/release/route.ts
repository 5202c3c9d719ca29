import { releaseFromTransfer } from "@prokura/signoff";
import { z } from "zod";
import { companyRoute, readBody } from "@/server/route";

const payment = z.strictObject({ endToEndId: z.string().regex(/^[A-Z\d-]{1,35}$/) });

export const POST = companyRoute(async ({ platform, person, request }) =>
  releaseFromTransfer(platform, person, (await readBody(request, payment)).endToEndId),
);
