import { orRefused, refuse } from "@prokura/core";
import { filings } from "@prokura/db";
import type { Platform } from "@prokura/services";
import { eq } from "drizzle-orm";
import { readValues } from "../desk/take-step";
import type { Done } from "../membership";
import type { Person } from "../person";
import { writingAbout } from "../stored-submission";
import { type FilingStepId, filingOffer, filingSituation } from "./steps";

export interface FilingPress {
  submissionId: string;
  step: FilingStepId;
  values?: Record<string, unknown>;
}

/** A person's deed on a registration's receipt. No action reaches it. */
export function takeFilingStep(platform: Platform, person: Person, press: FilingPress): Promise<Done> {
  return orRefused(async () => {
    const deed = { submissionId: press.submissionId, action: press.step };
    await writingAbout(platform, person, deed, async (context, stored) => {
      // A job moves the state without the company's lock.
      await context.tx
        .select({ id: filings.id })
        .from(filings)
        .where(eq(filings.submissionId, stored.row.id))
        .for("update");
      const situation = await filingSituation(context, stored);
      const offer = (situation && filingOffer(situation, press.step)) ?? refuseAsMoved();
      await offer.run(context, readValues(offer, press.values ?? {}));
    });
    return { outcome: "done" } as const;
  });
}

function refuseAsMoved(): never {
  refuse("conflict", {
    de: "Der Stand hat sich inzwischen geändert. Es wurde nichts überschrieben. Prüfen Sie den neuen Stand.",
    en: "Things have changed in the meantime. Nothing was overwritten. Check how they stand now.",
  });
}
