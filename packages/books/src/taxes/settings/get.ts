import { localSteuernummer } from "@prokura/accounts/identifiers";
import { defineAction, isEntitled, type Report } from "@prokura/core";
import { z } from "zod";
import { bookkeepers } from "../../audience";
import { taxSettingsTitle } from "./describer";
import { type TaxValues, taxSettingsForm } from "./fields";
import { readTaxSettingsOf } from "./view";

const withUnit = ({ specialPayment, ...rest }: TaxValues) => ({
  ...rest,
  specialPaymentCents: specialPayment,
});

function rowsOf({
  specialPaymentCents,
  ...values
}: ReturnType<typeof withUnit>): NonNullable<Report["rows"]> {
  return taxSettingsForm
    .compare({}, { ...values, specialPayment: specialPaymentCents })
    .flatMap(({ label, after }) => (after ? [{ label, value: after }] : []));
}

const isAssumed = { de: "Angenommen, nicht angegeben", en: "Assumed, not stated" };
const noStatus = {
  de: "Ob Sie Kleinunternehmer sind, ist noch nicht angegeben.",
  en: "Whether you are a Kleinunternehmer has not been stated yet.",
};
const noNumber = {
  de: "Eine Steuernummer ist noch nicht eingetragen.",
  en: "No tax number has been entered yet.",
};

export const getTaxSettings = defineAction({
  id: "tax.get_settings",
  label: { de: "Steuereinstellungen ansehen", en: "Look at the tax settings" },
  summary: {
    de: "Die Steuereinstellungen ansehen: Kleinunternehmer, Soll oder Ist, Meldezeitraum, Steuernummer",
    en: "Show the tax settings: small business status, cash or accrual VAT, filing period, tax numbers",
  },
  instructions: "Say so when you quote something from `assumed`.",
  input: z.strictObject({ year: z.int().min(2000).max(2099).optional().describe("Default: this year") }),
  fromSentence: async (_, { text }) => ({
    input: { year: Number(/\b20\d\d\b/.exec(text)?.[0]) || undefined },
  }),
  writes: false,

  async run(context, given) {
    const { year, values, assumed, remarks, buttons } = await readTaxSettingsOf(context, given.year);
    return {
      year,
      settings: withUnit(values),
      localTaxNumber: values.taxNumber && localSteuernummer(values.taxNumber),
      taxOfficeNumber: values.taxNumber?.slice(0, 4),
      assumed: withUnit(assumed),
      remarks: [
        ...(values.smallBusiness === undefined ? [noStatus] : []),
        ...(values.taxNumber ? [] : [noNumber]),
        ...Object.values(remarks).filter((remark) => remark !== undefined),
      ],
      offers: isEntitled({ roles: bookkeepers }, context) ? buttons : [],
      url: context.url(`/taxes/settings?period=${year}`),
    };
  },

  report: ({ year, settings, assumed, remarks, offers, url }) => ({
    title: { de: `${taxSettingsTitle.de} ${year}`, en: `${taxSettingsTitle.en} ${year}` },
    url,
    rows: [...rowsOf(settings), ...rowsOf(assumed).map((row) => ({ ...row, detail: isAssumed }))],
    buttons: offers,
    remarks,
  }),
});
