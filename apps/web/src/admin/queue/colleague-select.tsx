import type { Text } from "@prokura/core";
import type { Colleague } from "@prokura/signoff/queue";
import { type ReactNode, useId } from "react";
import { useText } from "@/ui/locale";

const nobody = "nobody";

interface Props {
  name: string;
  label: Text;
  colleagues: Colleague[];
  initial?: string;
}

export function ColleagueSelect({ name, label, colleagues, initial = "" }: Props): ReactNode {
  const t = useText();
  const id = useId();
  return (
    <div className="min-w-0 grow">
      <label htmlFor={id} className="hint block">
        {t(label)}
      </label>
      <select id={id} name={name} required defaultValue={initial} className="input">
        {!initial && <option value="">{t({ de: "Bitte wählen", en: "Choose" })}</option>}
        {colleagues.map((colleague) => (
          <option key={colleague.id} value={colleague.id}>
            {colleague.name}
          </option>
        ))}
        <option value={nobody}>{t({ de: "Niemand", en: "Nobody" })}</option>
      </select>
    </div>
  );
}

export function chosenColleague(form: FormData, name: string): string | null {
  return form.get(name) === nobody ? null : String(form.get(name));
}

export function assignedWords(colleagues: Colleague[], assigneeId: string | null): Text {
  const name = colleagues.find(({ id }) => id === assigneeId)?.name;
  return name
    ? { de: `an ${name} übergeben`, en: `assigned to ${name}` }
    : { de: "jetzt ohne Zuständigen", en: "now unassigned" };
}
