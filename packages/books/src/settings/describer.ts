import { type ChangeLine, type Describer, touchedColumns } from "@prokura/core";
import { compareBaseRates } from "./base-rate";
import { settingsForm } from "./form";
import type { Settings } from "./load";

export const settingsTitle = { de: "Rechnungseinstellungen", en: "Invoice settings" };

function compareLogos({ logoFileId: was }: Settings, { logoFileId: is }: Settings): ChangeLine[] {
  if ((was ?? null) === (is ?? null)) return [];
  const before = was ? { de: "Bisheriges Bild", en: "Previous image" } : undefined;
  const after = is ? { de: "Neues Bild", en: "New image" } : undefined;
  return [{ label: { de: "Logo", en: "Logo" }, before, after }];
}

export function compareSettings(before: Settings, after: Settings): ChangeLine[] {
  return [
    ...settingsForm.compare(before, after),
    ...compareBaseRates(before.baseRates, after.baseRates),
    ...compareLogos(before, after),
  ];
}

export const describeSettings: Describer = async () => (change) => {
  const [, day] = change.path;
  const lines = day
    ? compareBaseRates({ [day]: change.before as number }, { [day]: change.after as number })
    : compareSettings(...touchedColumns(change));
  return { record: settingsTitle, lines };
};
