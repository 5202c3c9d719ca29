import { yearOf } from "@prokura/accounts/law";
import { type Button, type Context, dayOf, type FieldView, type Text, verbatim } from "@prokura/core";
import { termsIn } from "./calendar";
import { fieldsNotFor, type TaxField, type TaxValues, taxSettingsForm } from "./fields";
import { remarksOn } from "./remarks";
import { specialPaymentAfter, vatOfYear } from "./special-payment";
import { loadStanding, type TaxStanding } from "./standing";
import { suggestedTaxSettings, takeSuggestedTaxSettings } from "./suggested";

export interface TaxSettingsView extends TaxStanding {
  /** From the first return to next year. */
  years: number[];
  /** What Prokura goes by where nothing is stated. */
  assumed: TaxValues;
  suggested: TaxValues;
  remarks: Partial<Record<TaxField, Text>>;
  buttons: Button[];
}

export function fieldsOf({ company, values }: TaxStanding): FieldView[] {
  return taxSettingsForm.view(values).filter(({ path }) => !fieldsNotFor(company).includes(path as TaxField));
}

export async function readTaxSettingsOf(context: Context, asked?: number): Promise<TaxSettingsView> {
  const thisYear = yearOf(dayOf(new Date()));
  const year = asked ?? thisYear;
  const standing = await loadStanding(context, year);
  const { calendar, values } = standing;
  const { method, frequency, hasExtension } = termsIn(calendar, year);
  const applied = {
    method,
    frequency,
    hasExtension,
    startsOn: calendar.startsOn,
    foundedIn: calendar.foundedIn,
  };
  const unstated = Object.entries(applied).filter(
    ([name, value]) => value !== undefined && values[name as TaxField] === undefined,
  );
  const lastYear = await vatOfYear(context, calendar, year - 1);
  const remarks = remarksOn(standing, lastYear);
  const told = await suggestedTaxSettings(context, standing);
  const first = Math.min(thisYear, yearOf(calendar.startsOn));
  return {
    ...standing,
    years: Array.from({ length: thisYear + 2 - first }, (_, index) => first + index),
    assumed: Object.fromEntries(unstated),
    suggested: {
      ...told,
      ...(remarks.specialPayment && lastYear && { specialPayment: specialPaymentAfter(lastYear) }),
    },
    remarks,
    buttons: takeSuggestedTaxSettings(told, standing),
  };
}

const earlier = { de: "Im Fragebogen fürs Finanzamt steht:", en: "The tax questionnaire says:" };

/** The form, with what is assumed and what is offered beside each field. */
export function annotatedFields(view: TaxSettingsView): FieldView[] {
  const [assumed, suggested] = [view.assumed, view.suggested].map((values) => taxSettingsForm.view(values));
  return fieldsOf(view).map((one) => {
    const choiceIn = (fields: FieldView[] = []) => {
      const value = fields.find(({ path }) => path === one.path)?.value;
      if (typeof value !== "string") return undefined;
      return {
        value,
        label: one.options?.find((option) => option.value === value)?.label ?? verbatim(value),
      };
    };
    const [taken, offered, remark] = [
      choiceIn(assumed),
      choiceIn(suggested),
      view.remarks[one.path as TaxField],
    ];
    const notes: FieldView["notes"] = [];
    if (taken) {
      const message = {
        de: `Solange Sie nichts angeben, nimmt Prokura an: ${taken.label.de}.`,
        en: `Until you say, Prokura assumes: ${taken.label.en}.`,
      };
      notes.push({ code: "assumed", level: "informs", message });
    }
    const isOwnOffer = one.path === "specialPayment";
    if (remark && !(isOwnOffer && offered)) notes.push({ code: "remark", level: "informs", message: remark });
    if (offered)
      notes.push({
        code: "offered",
        level: "suggests",
        message: (isOwnOffer && remark) || earlier,
        choices: [offered],
      });
    return { ...one, notes };
  });
}
