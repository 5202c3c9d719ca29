import { type Cents, dayOf, defineAction, eachLocale, verbatim } from "@prokura/core";
import { formatMoney } from "../../paper/money";
import { pathWith } from "../../path-with";
import { readAssumptions } from "../../sentences/tax-estimate";
import { limitInWords } from "./limit-words";
import { assumptionFields, assumptionForm, workOutReserve } from "./reserve";
import { type ReserveLine, reserveParts, reserveTitle, reserveTotals } from "./statement";

const money = (cents: Cents): string => formatMoney(cents);
const quoted = ({ label, amount, isTotal }: ReserveLine) => ({ label, amount: money(amount), isTotal });

export const estimateTax = defineAction({
  id: "tax.estimate",
  label: { de: "Steuern schätzen", en: "Estimate the tax" },
  summary: {
    de: "Schätzen, wie viel Steuer anfällt und zurückzulegen ist, samt Abstand zur Kleinunternehmergrenze",
    en: "Estimate how much tax to set aside, and how close the small business limit is",
  },
  instructions:
    "Covers this year and the last. Give input only as the user said it, and name the assumptions that matter.",
  input: assumptionForm.input,
  fromSentence: readAssumptions,
  form: async (context) => assumptionFields(context),
  writes: false,

  async run(context, given) {
    const reserve = await workOutReserve(context, given, dayOf(new Date()));
    const { smallBusiness: limit, years, assumptions, unbooked } = reserve;
    const typed = assumptionForm
      .view(assumptionForm.read(given))
      .flatMap(({ path, value }) => (value ? [[path, value]] : []));
    return {
      totals: reserveTotals(reserve).map(quoted),
      parts: reserveParts(reserve).map(({ title, lines }) => ({ title, lines: lines.map(quoted) })),
      expectedProfitAfterTax: money(years.at(-1)?.afterTax ?? 0),
      smallBusiness: limit && {
        received: money(limit.received),
        awaited: money(limit.awaited),
        says: limitInWords(limit),
      },
      notIncluded: unbooked.map(({ words, path }) => ({ label: words, url: context.url(path) })),
      assumptions,
      url: context.url(pathWith("/reports/reserve", Object.fromEntries(typed))),
    };
  },

  report: ({ totals, parts, smallBusiness, notIncluded, assumptions, url }) => ({
    title: reserveTitle,
    url,
    rows: [
      ...totals.map(({ label, amount, isTotal }) => ({ label, value: verbatim(amount), total: isTotal })),
      ...parts.flatMap(({ title, lines }) =>
        lines
          .slice(-1)
          .map(({ label, amount }) => ({ label: title, detail: label, value: verbatim(amount) })),
      ),
    ],
    links: notIncluded.map(({ label, url }) => ({
      label: eachLocale(
        (locale) => `${{ de: "Nicht enthalten", en: "Not included" }[locale]}: ${label[locale]}`,
      ),
      url,
    })),
    remarks: [
      ...(smallBusiness ? [smallBusiness.says] : []),
      eachLocale((locale) => assumptions.map((one) => one[locale]).join(" ")),
    ],
  }),
});
