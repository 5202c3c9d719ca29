import type { Context, FieldView } from "@prokura/core";
import { nextNumberOf } from "../invoices/issuing/numbers";
import { baseRateForm } from "./base-rate";
import { settingsForm } from "./form";
import { loadSettings, type Settings } from "./load";
import { suggestedSettings } from "./suggested";

/** The stored number is only where the series began. A person sees the one that comes next. */
export async function currentSettings(context: Context): Promise<Settings> {
  return { ...(await loadSettings(context)), nextNumber: (await nextNumberOf(context)).number };
}

const earlier = { de: "Das haben Sie an anderer Stelle angegeben:", en: "You gave this elsewhere:" };

/** The settings as a form, with what was answered elsewhere beside each empty field. */
export async function viewSettings(context: Context): Promise<FieldView[]> {
  const suggested = settingsForm.view((await suggestedSettings(context)) ?? {});
  const fields = settingsForm.view(await currentSettings(context)).map((one, index): FieldView => {
    const value = suggested[index]?.value;
    if (typeof value !== "string") return one;
    const label = one.options?.find((option) => option.value === value)?.label ?? { de: value, en: value };
    return {
      ...one,
      notes: [{ code: "toldElsewhere", level: "suggests", message: earlier, choices: [{ value, label }] }],
    };
  });
  return [...fields, ...baseRateForm.view({})];
}
