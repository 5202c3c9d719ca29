import { type Context, dayOf, type Snapshot } from "@prokura/core";
import { type Period, periodKey } from "../../periods/period";
import { loadSeller } from "../../settings/load";
import { workOutReturn } from "../vat/work-out";
import { balanceOf } from "./allot";
import type { Declared } from "./declared";
import { taxOffice } from "./desk";
import { senderOf } from "./elster";
import { vatAccount } from "./payments";
import type { PeriodReturns } from "./returns";
import { differenceOf, limits, sectionsOf, sheetOf, titleOf } from "./shown";
import { successionOf } from "./succession";
import { uploadFile, uploadSteps } from "./upload-file";
import { termsOfPayment } from "./view-filing";
import { whatToPay } from "./what-to-pay";

const noSender = {
  de: "Name oder Anschrift des Unternehmens fehlen in den Einstellungen oder lassen sich für ELSTER nicht schreiben. Die Datei nennt deshalb nur die Steuernummer; fragt Mein ELSTER danach, ergänzen Sie sie dort.",
  en: "The business's name or address is missing from the settings, or cannot be written for ELSTER. The file therefore gives only the Steuernummer; if Mein ELSTER asks for them, add them there.",
};

export async function returnSnapshot(context: Context, period: Period): Promise<Snapshot<Declared>> {
  const { figures, ...worked } = await workOutReturn(context, period);
  const submitted: PeriodReturns = worked.submitted ?? { period, submissions: [] };
  const { name, street, postcode, city, taxNumber } = (await loadSeller(context)).company;
  const { kennzahlen, payable } = figures;
  const { subject, isSubmitted, obstacles, warnings } = successionOf(submitted, kennzahlen);
  const { filed } = submitted;
  const data: Declared = {
    period,
    business: { name, street, postcode, city },
    taxNumber: taxNumber ?? "",
    kennzahlen,
    corrects: filed?.kennzahlen,
  };
  const missing = isSubmitted ? [] : [...obstacles, ...worked.missing];
  const upload = { document: uploadFile.kind, steps: uploadSteps(data) };
  const difference = differenceOf(data);

  const paid = (await vatAccount(context)).payments.filter(({ to }) => to === periodKey(period));
  const due = {
    balance: balanceOf(payable, paid),
    corrected: filed?.payable,
    ...(await termsOfPayment(context, period)),
  };
  const aside = {
    reports: [whatToPay(due, dayOf(new Date()))],
    warnings: [
      ...warnings,
      ...worked.warnings.map(({ message }) => message),
      ...(senderOf(data.business) ? [] : [noSender]),
    ],
  };
  return {
    subject,
    closed: isSubmitted,
    title: titleOf(data),
    handover:
      missing.length > 0
        ? undefined
        : { office: taxOffice, sheet: sheetOf(data), enclosures: [], limits, upload },
    sections: sectionsOf(data),
    reports: difference ? [difference] : [],
    warnings: [],
    missing,
    aside: isSubmitted ? undefined : aside,
    data,
  };
}
