import {
  type Day,
  type Desk,
  type Flow,
  field,
  findCase,
  formatDay,
  isUnsent,
  latestFiling,
  type Milestone,
  plainForm,
  recordFiling,
  recordTaxNumber,
  refuseAsNotFound,
  unrecordFiling,
} from "@prokura/core";
import type { Filing } from "@prokura/db";
import { destinations } from "./destinations";
import { proofFields, taxNumberForm } from "./proof";

/** Whoever files for another makes sure of their person and address first, and keeps the record (§ 87d(2) AO). */
const identityFields = {
  identifiedBy: field.choice({
    label: { de: "Identität festgestellt durch", en: "Identity established by" },
    help: {
      de: "Vergewissern Sie sich vor der Abgabe über Person und Anschrift des Auftraggebers. Für Steuerdaten verlangt das § 87d Abs. 2 AO.",
      en: "Before you file, make sure of the client's person and address. For tax data, § 87d (2) AO requires it.",
    },
    options: {
      inPerson: { label: { de: "Ausweis, persönlich vorgelegt", en: "Identity document, shown in person" } },
      video: { label: { de: "Ausweis, per Video geprüft", en: "Identity document, checked by video" } },
      eid: { label: { de: "Online-Ausweis oder Postident", en: "Electronic ID or Postident" } },
      earlier: { label: { de: "Schon früher festgestellt", en: "Established on an earlier occasion" } },
    },
  }),
  identified: field.text({
    label: { de: "Festgestellte Person", en: "Person identified" },
    help: {
      de: "Name, Anschrift und der Nachweis mit Datum. Das bleibt mindestens fünf Jahre erhalten, auch wenn das Unternehmen gelöscht wird.",
      en: "Name, address, and the evidence with its date. This is kept for at least five years, even if the company is deleted.",
    },
    maxLength: 500,
  }),
};

type Recorded = { handedInOn: Day; proof: string };
type Passed = { taxFiled?: Recorded; tradeFiled?: Recorded; taxNumber?: { taxNumber: string } };

const dayIn = ({ taxFiled, tradeFiled }: Passed): string =>
  formatDay((taxFiled ?? tradeFiled)?.handedInOn ?? "");

const milestones: Record<Filing["goesTo"], Milestone[]> = {
  taxOffice: [
    {
      id: "taxFiled",
      label: { de: "Beim Finanzamt abgegeben", en: "Filed with the tax office" },
      form: plainForm({ ...identityFields, ...proofFields.taxOffice }),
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
      form: plainForm({ ...identityFields, ...proofFields.tradeOffice }),
      news: ({ passed }) => ({
        de: `Wir haben Ihre Gewerbeanmeldung am ${dayIn(passed)} abgegeben. Die Bestätigung des Amts ist im Beleg vermerkt.`,
        en: `We filed your trade registration on ${dayIn(passed)}. The office's confirmation is noted on the receipt.`,
      }),
    },
  ],
};

/** Staff hand a registration in themselves, so no milestone sends anything. */
export function filingDesk(flow: Flow, goesTo: Filing["goesTo"]): Desk {
  const kind = flow.declaration.id;
  return {
    recipient: destinations[goesTo].office,
    page: kind,
    milestones: milestones[goesTo],

    async onProgress(context, before: Passed) {
      const filing = (await latestFiling(context, kind)) ?? refuseAsNotFound();
      const subject = (await flow.load(context)).record?.id ?? refuseAsNotFound();
      const passed: Passed = (await findCase(context, { kind, subject }))?.passed ?? {};
      const filed = passed.taxFiled ?? passed.tradeFiled;
      if (filed && filing.state !== "filed") {
        const { handedInOn, proof } = filed;
        await recordFiling(context, filing.submissionId, { handedInOn, proof, recordedBy: "desk" });
      }
      if (!filed && filing.state === "filed") await unrecordFiling(context, filing.submissionId);
      const taxNumber = passed.taxNumber?.taxNumber;
      if (taxNumber !== before.taxNumber?.taxNumber)
        await recordTaxNumber(context, filing, taxNumber ?? null);
    },

    async whyFinal(context) {
      const filing = await latestFiling(context, kind);
      if (!filing || isUnsent(filing)) return undefined;
      return {
        de: "Die Angaben sind abgegeben. Ändern lassen sie sich nur noch beim Amt.",
        en: "The answers have been handed in. Only the office can change them now.",
      };
    },
  };
}
