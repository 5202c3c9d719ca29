import { proofForms } from "@prokura/accounts/filing";
import { defineSubmission, isUnsent, updateFiling } from "@prokura/core";
import { vatReturns } from "@prokura/db";
import { z } from "zod";
import { bookkeepers } from "../../audience";
import type { Period } from "../../periods/period";
import { optionalPeriod, periodForm, periodFromSentence } from "../vat/actions/period";
import { findReturnPeriod } from "../vat/find";
import { returnPath } from "../vat/words";
import { type Declared, vatReturnKind } from "./declared";
import { returnDesk } from "./desk";
import { returnForElster } from "./elster";
import { printout } from "./printout";
import { returnsOf } from "./returns";
import { kindTitle } from "./shown";
import { returnSnapshot } from "./snapshot";
import { uploadFile } from "./upload-file";

export const vatReturnSubmission = defineSubmission<Period, Declared, { period?: string }>({
  kind: vatReturnKind,
  title: kindTitle,
  link: {
    id: "vat.get_submission_link",
    label: { de: "Voranmeldung zur Abgabe bereitstellen", en: "Prepare a VAT return for submission" },
    summary: {
      de: "Die Voranmeldung zur Abgabe bereitstellen und den Link zur Vorschau holen",
      en: "Get the link to the preview page where a person submits the VAT return",
    },
    instructions:
      "Files nothing. Without period: the one due next. Also for a correction or a nil return. Not ready with nothing missing: these figures are submitted already, and url is their receipt.",
    roles: bookkeepers,
    form: periodForm,
    fromSentence: periodFromSentence,
  },
  request: {
    input: optionalPeriod,
    drafts: async (context, { period }) => ({ inputs: [await findReturnPeriod(context, period)] }),
  },
  input: z.strictObject({ from: z.iso.date(), to: z.iso.date() }),
  pageOf: (period) => returnPath(period).slice(1),
  snapshot: returnSnapshot,
  documents: [uploadFile, printout],
  asksPassword: true,
  // As long as the books that it is drawn from.
  retention: { years: 10, basis: "§ 147 AO" },
  goesTo: "taxOffice",
  elster: returnForElster,
  desk: returnDesk,
  proofForm: proofForms.taxOffice,
  words: {
    nextSteps: [
      {
        de: "Einen Bescheid gibt es nur, wenn das Finanzamt von Ihren Zahlen abweicht. Warten Sie mit der Zahlung nicht darauf.",
        en: "The tax office sends a notice only if it departs from your figures. Do not wait for one before you pay.",
      },
      {
        de: "Steht die Zahlung oder Erstattung im nächsten Kontoauszug, ordnet Prokura sie nach Verwendungszweck oder Betrag zu.",
        en: "Once the payment or refund is on a statement that you import, Prokura matches it by its reference or amount.",
      },
      {
        de: "Ändern sich die Zahlen dieses Zeitraums noch, zeigt Prokura unter Steuern, dass eine Berichtigung nötig ist.",
        en: "If this period's figures change later, Prokura shows under Taxes that a correction is needed.",
      },
    ],
  },

  async onSubmit(context, { id, data: { period, kennzahlen, corrects } }) {
    const { current } = await returnsOf(context, period);
    if (current && isUnsent(current))
      await updateFiling(context, current.submissionId, { state: "withdrawn" });
    await context.tx.insert(vatReturns).values({
      companyId: context.actor.companyId,
      submissionId: id,
      startsOn: period.from,
      endsOn: period.to,
      kennzahlen,
      payable: kennzahlen[83],
      isCorrection: corrects !== undefined,
    });
  },

  async isBuiltOn(context, { id, data }) {
    const { current } = await returnsOf(context, data.period);
    return current !== undefined && current.submissionId !== id;
  },
});
