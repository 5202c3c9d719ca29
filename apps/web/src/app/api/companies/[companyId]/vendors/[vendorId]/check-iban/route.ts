import { checkIban } from "@prokura/signoff";
import { z } from "zod";
import { companyRoute, readBody } from "@/server/route";

const shown = z.strictObject({ iban: z.string().regex(/^[A-Z\d ]{5,50}$/) });

export const POST = companyRoute<{ companyId: string; vendorId: string }>(
  async ({ platform, person, params, request }) =>
    checkIban(platform, person, { vendorId: params.vendorId, ...(await readBody(request, shown)) }),
);
