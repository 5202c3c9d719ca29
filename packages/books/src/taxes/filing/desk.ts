import { filingDesk, staffProofForms } from "@prokura/accounts/filing";
import { type Desk, formatDay } from "@prokura/core";

export const taxOffice = { de: "Finanzamt", en: "Tax office" };

export const returnDesk: Desk = filingDesk({
  recipient: taxOffice,
  milestones: [
    {
      id: "taxFiled",
      label: { de: "Beim Finanzamt abgegeben", en: "Filed with the tax office" },
      form: staffProofForms.taxOffice,
      news({ passed }) {
        const day = formatDay(String(passed.taxFiled?.handedInOn));
        return {
          de: `Wir haben Ihre Voranmeldung am ${day} über ELSTER abgegeben. Im Beleg stehen das Transferticket und was zu zahlen ist.`,
          en: `We filed your VAT return through ELSTER on ${day}. The receipt has the Transferticket, and says what there is to pay.`,
        };
      },
    },
  ],
});
