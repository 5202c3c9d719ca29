import { directions, longestSearch } from "@prokura/books";
import { categories, categoriesFor } from "@prokura/books/categories";
import type { Text } from "@prokura/core";
import Form from "next/form";
import type { ReactNode } from "react";
import { translator } from "@/server/locale";

const further = ["from", "to", "account", "direction", "category", "least", "most", "lacksReceipt"] as const;
export const queryKeys = ["status", "q", "after", ...further] as const;

/** What the list's address may hold, as it was typed. */
export type BankQuery = Partial<Record<(typeof queryKeys)[number], string>>;

interface Props {
  path: string;
  query: BankQuery;
  accounts: { id: string; name: string }[];
  legalForm: string | null;
}

export async function FilterForm({ path, query, accounts, legalForm }: Props): Promise<ReactNode> {
  const t = await translator();
  const input = (name: keyof BankQuery, label: Text, type = "text"): ReactNode => (
    <label className="block">
      <span className="hint">{t(label)}</span>
      <input
        type={type}
        inputMode={type === "text" ? "decimal" : undefined}
        name={name}
        defaultValue={query[name]}
        className="input"
      />
    </label>
  );
  const select = (
    name: keyof BankQuery,
    label: Text,
    options: [value: string, label: string][],
  ): ReactNode => (
    <label className="block">
      <span className="hint">{t(label)}</span>
      <select name={name} defaultValue={query[name]} className="input">
        <option value="">{t({ de: "Alle", en: "All" })}</option>
        {options.map(([value, words]) => (
          <option key={value} value={value}>
            {words}
          </option>
        ))}
      </select>
    </label>
  );
  const suited = categoriesFor(legalForm)
    .map((id): [string, string] => [id, t(categories[id].title)])
    .sort(([, one], [, other]) => one.localeCompare(other));
  return (
    <search className="mt-4 block">
      <Form key={JSON.stringify(query)} action={path} prefetch={false}>
        {query.status && <input type="hidden" name="status" value={query.status} />}
        <label htmlFor="q" className="font-medium">
          {t({ de: "Name, Verwendungszweck, IBAN oder Betrag", en: "Name, memo, IBAN or amount" })}
        </label>
        <div className="mt-2 flex max-w-xl gap-2">
          <input
            id="q"
            name="q"
            type="search"
            defaultValue={query.q}
            maxLength={longestSearch}
            className="input min-w-0"
          />
          <button type="submit" className="button shrink-0">
            {t({ de: "Suchen", en: "Search" })}
          </button>
        </div>
        <details open={further.some((name) => query[name])}>
          <summary className="link hint w-fit py-3">
            {t({ de: "Weitere Filter", en: "More filters" })}
          </summary>
          <div className="card mb-4 grid @2xl:grid-cols-4 @md:grid-cols-2 items-end gap-4">
            {input("from", { de: "Gebucht ab", en: "Booked from" }, "date")}
            {input("to", { de: "Gebucht bis", en: "Booked until" }, "date")}
            {input("least", { de: "Betrag ab", en: "Amount from" })}
            {input("most", { de: "Betrag bis", en: "Amount up to" })}
            {select(
              "account",
              { de: "Konto", en: "Account" },
              accounts.map(({ id, name }) => [id, name]),
            )}
            {select(
              "direction",
              { de: "Richtung", en: "Direction" },
              Object.entries(directions).map(([id, { label }]) => [id, t(label)]),
            )}
            {select("category", { de: "Kategorie", en: "Category" }, suited)}
            {select("lacksReceipt", { de: "Beleg", en: "Receipt" }, [
              ["true", t({ de: "Fehlt", en: "Missing" })],
            ])}
            <button type="submit" className="button">
              {t({ de: "Anwenden", en: "Apply" })}
            </button>
          </div>
        </details>
      </Form>
    </search>
  );
}
