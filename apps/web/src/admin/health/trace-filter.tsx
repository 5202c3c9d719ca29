import { type TraceFilter, verdicts } from "@prokura/agent";
import type { Text } from "@prokura/core";
import Form from "next/form";
import type { ReactNode } from "react";
import { application } from "@/server/application";
import { To, tracesPath } from "./parts";
import { verdictWords } from "./verdict-words";
import { wording } from "./wording";

export async function TraceFilterForm({ filter }: { filter: TraceFilter }): Promise<ReactNode> {
  const { t, kind, label } = await wording();
  const { verdict, action, mode } = filter;
  const actions = [
    ...new Set([...application().platform.catalog.actions.keys(), ...(action ? [action] : [])]),
  ];
  const select = (
    name: "verdict" | "action" | "mode",
    words: Text,
    options: [string, string][],
  ): ReactNode => (
    <div>
      <label htmlFor={name} className="hint">
        {t(words)}
      </label>
      <select id={name} name={name} defaultValue={filter[name]} className="input">
        <option value="">{t({ de: "Alle", en: "All" })}</option>
        {options.map(([value, text]) => (
          <option key={value} value={value}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
  return (
    <Form
      key={JSON.stringify(filter)}
      action={tracesPath}
      prefetch={false}
      className="my-6 grid items-end gap-4 sm:grid-cols-2 lg:grid-cols-4"
    >
      {select(
        "verdict",
        { de: "Befund", en: "Verdict" },
        verdicts.map((one) => [one, t(verdictWords[one].short)]),
      )}
      {select(
        "action",
        { de: "Aktion", en: "Action" },
        actions.map((id) => [id, label(id) ?? id]),
      )}
      {select(
        "mode",
        { de: "Modus", en: "Mode" },
        ["model", "guided"].map((one) => [one, kind(one)]),
      )}
      <div className="flex items-center gap-4">
        <button type="submit" className="button">
          {t({ de: "Anwenden", en: "Apply" })}
        </button>
        {(verdict ?? action ?? mode) && <To href={tracesPath}>{t({ de: "Zurücksetzen", en: "Clear" })}</To>}
      </div>
    </Form>
  );
}
