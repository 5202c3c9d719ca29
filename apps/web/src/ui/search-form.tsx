import type { Text } from "@prokura/core";
import Form from "next/form";
import type { ReactNode } from "react";
import { translator } from "@/server/locale";

interface Props {
  /** The page that reads `q` from its address. */
  action: string;
  label: Text;
  query: string;
  /** What else the address says, and goes on saying. */
  keeps?: Record<string, string | undefined>;
  maxLength: number;
  /** Searching is what the page is for. */
  isPrimary?: boolean;
  className: string;
}

export async function SearchForm(props: Props): Promise<ReactNode> {
  const { action, label, query, keeps = {}, maxLength, isPrimary, className } = props;
  const t = await translator();
  return (
    <search className={`block ${className}`}>
      <Form key={query} action={action} prefetch={false}>
        {Object.entries(keeps).map(
          ([name, value]) => value && <input key={name} type="hidden" name={name} value={value} />,
        )}
        <label htmlFor="q" className="font-medium">
          {t(label)}
        </label>
        <div className="mt-2 flex gap-2">
          <input
            id="q"
            name="q"
            type="search"
            defaultValue={query}
            maxLength={maxLength}
            className="input min-w-0"
          />
          <button type="submit" className={`shrink-0 ${isPrimary ? "button-primary" : "button"}`}>
            {t({ de: "Suchen", en: "Search" })}
          </button>
        </div>
      </Form>
    </search>
  );
}
