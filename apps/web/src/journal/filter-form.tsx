import { accountOption, type JournalView, journalFilter, journalLabels } from "@prokura/books";
import type { Option, Text } from "@prokura/core";
import Form from "next/form";
import type { ReactNode } from "react";
import { translator } from "@/server/locale";

interface Props {
  path: string;
  view: JournalView;
  asked: { period: string; account: string; kind: string; q: string };
}

export async function FilterForm({ path, view: { accounts, sheet }, asked }: Props): Promise<ReactNode> {
  const t = await translator();
  const numbered = accounts.all.map((one) => accountOption(accounts, one));
  // An account that was named in words is not among the numbers.
  const named = sheet && !numbered.some(({ value }) => value === asked.account);
  const kind = journalFilter.view({}).find((field) => field.path === "kind");

  const select = (name: "account" | "kind", label: Text, options: Option[], className: string): ReactNode => (
    <div className={`min-w-0 grow ${className}`}>
      <label htmlFor={name} className="font-medium">
        {t(label)}
      </label>
      <select id={name} name={name} defaultValue={asked[name]} className="input mt-2">
        <option value="">{t({ de: "Alle", en: "All" })}</option>
        {options.map(({ value, label }) => (
          <option key={value} value={value}>
            {t(label)}
          </option>
        ))}
      </select>
    </div>
  );
  return (
    <search className="mt-4 block">
      <Form
        key={JSON.stringify(asked)}
        action={path}
        prefetch={false}
        className="flex flex-wrap items-end gap-2"
      >
        <input type="hidden" name="period" value={asked.period} />
        {select(
          "account",
          journalLabels.account,
          named ? [{ value: asked.account, label: sheet.title }, ...numbered] : numbered,
          "basis-48",
        )}
        {kind && select("kind", kind.label, kind.options ?? [], "basis-24")}
        <div className="min-w-0 grow basis-48">
          <label htmlFor="q" className="font-medium">
            {t({ de: "Text, Nummer oder Betrag", en: "Text, number or amount" })}
          </label>
          <input
            id="q"
            name="q"
            type="search"
            defaultValue={asked.q}
            maxLength={100}
            className="input mt-2"
          />
        </div>
        <button type="submit" className="button">
          {t({ de: "Filtern", en: "Filter" })}
        </button>
      </Form>
    </search>
  );
}
