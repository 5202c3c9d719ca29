import { dayOf, type Field, field, refuse, type Text, typedText, verbatim } from "@prokura/core";
import { periodKey, spanOf } from "../../periods/period";
import { readPeriod } from "../../periods/read-period";
import { noReturn } from "./allot";

/** The return that a payment of VAT settles. */
export function vatPeriodField(label: Text): Field<string> {
  const text = field.text({
    label,
    help: { de: "Ein Monat, ein Quartal oder „keine“.", en: "A month, a quarter or “none”." },
    forModel: "Only to correct which VAT return it pays: 2027-01, 2027-Q1 or none",
    optional: true,
  });
  return {
    ...text,
    read(given) {
      const typed = typedText(given);
      if (/^(?:none|keiner?)$/i.test(typed)) return noReturn;
      const period = readPeriod(typed, dayOf(new Date()), "vatPeriod");
      if (spanOf(period) === "month" || spanOf(period) === "quarter") return periodKey(period);
      refuse("notAReturnPeriod", {
        de: "Eine Voranmeldung gilt für einen Monat oder ein Quartal.",
        en: "A VAT return is for a month or a quarter.",
      });
    },
  };
}

export const vatPeriodWords = (key: string): Text =>
  key === noReturn ? { de: "Keine", en: "None" } : verbatim(key);
