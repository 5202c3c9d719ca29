import { type deeds, orRefused, Refusal, refuse, requireActive, type Staff, writing } from "@prokura/core";
import { cases, deliveries } from "@prokura/db";
import type { Platform } from "@prokura/services";
import { and, eq } from "drizzle-orm";
import type { Done } from "../membership";
import { asStaffIn, caseAtDesk, situationOf } from "./situation";
import { advance } from "./steps/advance";
import { decline, sendBack, withdraw } from "./steps/hand-back";
import { redirect } from "./steps/redirect";
import type { Offer, Step } from "./steps/step";
import { takeBack } from "./steps/take-back";

/** In the order of the page. Each is named after the entry that it leaves in the company's history. */
export const steps = {
  "case.advance": advance,
  "case.send_back": sendBack,
  "case.redirect": redirect,
  "case.take_back": takeBack,
  "case.withdraw": withdraw,
  "case.decline": decline,
} satisfies Partial<Record<keyof typeof deeds, Step>>;

export type StepId = keyof typeof steps;
export const stepIds = Object.keys(steps) as StepId[];

export interface StepPress {
  caseId: string;
  step: StepId;
  /** Of the case as the page showed it. */
  version: number;
  values?: Record<string, unknown>;
}

/** Case, timeline, company, audit entry and outbox change in one transaction. */
export function takeStep(platform: Platform, staff: Staff, press: StepPress): Promise<Done> {
  return orRefused(async () => {
    const access = asStaffIn(await caseAtDesk(platform, staff, press.caseId));
    await writing(platform, access, { action: press.step }, async (context) => {
      await requireActive(context.tx, staff);
      // Deliveries first, in the order of the job that sends them and then calls staff to the case.
      await context.tx
        .select({ id: deliveries.id })
        .from(deliveries)
        .where(and(eq(deliveries.companyId, access.actor.companyId), eq(deliveries.caseId, press.caseId)))
        .for("no key update");
      const [current] = await context.tx
        .select()
        .from(cases)
        .where(eq(cases.id, press.caseId))
        .for("no key update");
      if (current?.version !== press.version) refuseAsMoved();
      const offer = steps[press.step](await situationOf(platform, context, current)) ?? refuseAsMoved();
      await offer.run(context, { ...staff, values: readValues(offer, press.values ?? {}) });
    });
    return { outcome: "done" } as const;
  });
}

export function readValues(
  { form }: Pick<Offer, "form">,
  given: Record<string, unknown>,
): Record<string, unknown> {
  if (!form) return {};
  const values = form.read(given);
  const open = form.view(values).filter(({ optional, value }) => !optional && value === null);
  if (open.length === 0) return values;
  throw new Refusal(
    open.map(({ path, label }) => ({
      code: "answerNeeded",
      field: path,
      message: { de: `Bitte angeben: ${label.de}`, en: `Answer needed: ${label.en}` },
    })),
  );
}

export function refuseAsMoved(): never {
  refuse("conflict", {
    de: "Der Fall hat sich inzwischen geändert. Es wurde nichts überschrieben. Prüfen Sie den neuen Stand.",
    en: "The case has changed in the meantime. Nothing was overwritten. Check it as it stands now.",
  });
}
