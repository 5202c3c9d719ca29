import { type Text, verbatim } from "@prokura/core";
import {
  type Colleague,
  type FilterChoice,
  kindChoices,
  type QueueFilter,
  statusChoices,
} from "@prokura/signoff/queue";
import Form from "next/form";
import type { ReactNode } from "react";
import { application } from "@/server/application";
import { translator } from "@/server/locale";
import { turnWords, words } from "./words";

interface Props {
  filter: QueueFilter;
  colleagues: Colleague[];
  isOpen: boolean;
}

const all = { de: "Alle", en: "All" };

export async function FilterForm({ filter, colleagues, isOpen }: Props): Promise<ReactNode> {
  const t = await translator();
  const { catalog } = application().platform;
  const select = (name: keyof QueueFilter, label: Text, choices: FilterChoice[]): ReactNode => (
    <div>
      <label htmlFor={`filter-${name}`} className="hint">
        {t(label)}
      </label>
      <select id={`filter-${name}`} name={name} defaultValue={filter[name]} className="input">
        <option value={name === "whose" ? "all" : ""}>{t(all)}</option>
        {choices.map(({ id, label }) => (
          <option key={id} value={id}>
            {t(label)}
          </option>
        ))}
      </select>
    </div>
  );

  return (
    <details open={isOpen} className="mt-2">
      <summary className="link w-fit py-2">Filter</summary>
      <Form
        key={JSON.stringify(filter)}
        action="/admin"
        prefetch={false}
        className="grid grid-cols-2 items-end gap-3 rounded-base bg-card p-4 lg:grid-cols-[repeat(4,1fr)_auto_auto]"
      >
        {filter.q && <input type="hidden" name="q" value={filter.q} />}
        {select("whose", words.assignee, [
          { id: "mine", label: { de: "Ich", en: "Me" } },
          { id: "unassigned", label: words.unassigned },
          ...colleagues.map(({ id, name }) => ({ id, label: verbatim(name) })),
        ])}
        {select("turn", words.turn, [
          { id: "ours", label: turnWords.staff },
          { id: "founder", label: turnWords.founder },
          { id: "outside", label: turnWords.outside },
        ])}
        {select("status", { de: "Stand", en: "Status" }, [
          { id: "open", label: { de: "Alle offenen", en: "All open" } },
          { id: "closed", label: { de: "Alle geschlossenen", en: "All closed" } },
          ...statusChoices(catalog),
        ])}
        {select("kind", { de: "Art", en: "Kind" }, kindChoices(catalog))}
        <label className="flex min-h-11 items-center gap-2">
          <input
            type="checkbox"
            name="overdue"
            value="yes"
            defaultChecked={"overdue" in filter}
            className="size-5"
          />
          {t({ de: "Nur überfällige", en: "Overdue only" })}
        </label>
        <button type="submit" className="button">
          {t({ de: "Anwenden", en: "Apply" })}
        </button>
      </Form>
    </details>
  );
}
