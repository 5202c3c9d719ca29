import { filingStepIds, takeFilingStep } from "@prokura/signoff";
import { z } from "zod";
import { companyRoute, readBody } from "@/server/route";

const press = z.object({ step: z.enum(filingStepIds), values: z.record(z.string(), z.unknown()) });

export const POST = companyRoute<{ companyId: string; submissionId: string }>(
  async ({ platform, person, params, request }) =>
    takeFilingStep(platform, person, {
      ...(await readBody(request, press)),
      submissionId: params.submissionId,
    }),
);
