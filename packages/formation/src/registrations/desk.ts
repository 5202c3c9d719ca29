import { filingDesk, staffProofForms } from "@prokura/accounts/filing";
import {
  type Day,
  type Desk,
  findFiling,
  formatDay,
  type Milestone,
  recordTaxNumber,
  refuseAsNotFound,
} from "@prokura/core";
import type { Filing } from "@prokura/db";
import { destinations } from "./destinations";
import { taxNumberForm } from "./tax-number-form";

type Recorded = { handedInOn: Day; proof: string };
type Passed = { taxFiled?: Recorded; tradeFiled?: Recorded; taxNumber?: { taxNumber: string } };

const dayIn = ({ taxFiled, tradeFiled }: Passed): string =>
  formatDay((taxFiled ?? tradeFiled)?.handedInOn ?? "");

const milestones: Record<Filing["goesTo"], Milestone[]> = {
  taxOffice: [
    {
      id: "taxFiled",
      label: { de: "Beim Finanzamt abgegeben", en: "Filed with the tax office" },
      form: staffProofForms.taxOffice,
      next: { turn: "outside", days: 28 },
      news: ({ passed }) => ({
        de: `Wir haben Ihren Fragebogen am ${dayIn(passed)} über ELSTER abgegeben. Das Transferticket steht im Beleg. Tragen Sie dort die Steuernummer ein, sobald das Finanzamt sie Ihnen mitteilt.`,
        en: `We filed your questionnaire through ELSTER on ${dayIn(passed)}. The Transferticket is on the receipt. Enter the Steuernummer there once the tax office sends it to you.`,
      }),
    },
    {
      id: "taxNumber",
      label: { de: "Steuernummer erteilt", en: "Steuernummer issued" },
      form: taxNumberForm(),
      news: () => ({
        de: "Das Finanzamt hat Ihre Steuernummer erteilt. Sie steht im Beleg und in den Einstellungen des Unternehmens.",
        en: "The tax office has issued your Steuernummer. It is on the receipt and in the company's settings.",
      }),
    },
  ],
  tradeOffice: [
    {
      id: "tradeFiled",
      label: { de: "Beim Gewerbeamt abgegeben", en: "Filed with the trade office" },
      form: staffProofForms.tradeOffice,
      news: ({ passed }) => ({
        de: `Wir haben Ihre Gewerbeanmeldung am ${dayIn(passed)} abgegeben. Die Bestätigung des Amts ist im Beleg vermerkt.`,
        en: `We filed your trade registration on ${dayIn(passed)}. The office's confirmation is noted on the receipt.`,
      }),
    },
  ],
};

export function registrationDesk(page: string, goesTo: Filing["goesTo"]): Desk {
  return filingDesk({
    recipient: destinations[goesTo].office,
    page,
    milestones: milestones[goesTo],

    async onProgress(context, before: Passed, { submissionId, passed }) {
      const taxNumber = (passed as Passed).taxNumber?.taxNumber;
      if (taxNumber === before.taxNumber?.taxNumber) return;
      const filing = (await findFiling(context, submissionId)) ?? refuseAsNotFound();
      await recordTaxNumber(context, filing, taxNumber ?? null);
    },
  });
}
