import type { EntryAccount } from "@prokura/books";
import { vats } from "@prokura/books/categories";
import type { Localized, Text } from "@prokura/core/pure";
import { type ReactNode, useId } from "react";
import { quietAction } from "@/invoice/looks";
import { useText } from "@/ui/locale";

/** As typed. */
export type Line = Record<"account" | "debit" | "credit" | "vat", string>;

interface Props {
  line: Line;
  number: number;
  accounts: Localized<EntryAccount>[];
  change(values: Partial<Line>): void;
  remove?(): void;
}

const kinds: Record<EntryAccount["kind"], Text> = {
  expenses: { de: "Ausgaben", en: "Expenses" },
  income: { de: "Einnahmen", en: "Income" },
  balanceSheet: { de: "Bilanz und Privat", en: "Balance sheet and private" },
};

export function EditorLine({ line, number, accounts, change, remove }: Props): ReactNode {
  const [t, id] = [useText(), useId()];
  const vatsOf = (account: string): EntryAccount["vats"] =>
    accounts.find(({ value }) => value === account)?.vats ?? [];
  const possible = vatsOf(line.account);
  const label = (name: keyof Line, words: Text): ReactNode => (
    <label htmlFor={id + name} className="hint">
      {t(words)}
    </label>
  );
  const side = (name: "debit" | "credit", words: Text): ReactNode => (
    <div>
      {label(name, words)}
      <input
        id={id + name}
        value={line[name]}
        inputMode="decimal"
        autoComplete="off"
        className="input text-right"
        onChange={({ target }) => change({ [name]: target.value })}
      />
    </div>
  );
  return (
    <fieldset className="grid grid-cols-2 items-end gap-x-3 gap-y-1 border-line border-b py-3 @xl:grid-cols-[minmax(0,1fr)_8rem_8rem]">
      <legend className="sr-only">{t({ de: `Zeile ${number}`, en: `Line ${number}` })}</legend>
      <div className="@max-xl:col-span-2">
        {label("account", { de: `${number}. Konto`, en: `${number}. Account` })}
        <select
          id={`${id}account`}
          value={line.account}
          className="input"
          onChange={({ target }) =>
            change({ account: target.value, vat: vatsOf(target.value).length > 0 ? "none" : "" })
          }
        >
          <option value="" />
          {Object.entries(kinds).map(([kind, title]) => (
            <optgroup key={kind} label={t(title)}>
              {accounts
                .filter((one) => one.kind === kind)
                .map(({ value, label }) => (
                  <option key={value} value={value}>
                    {label}
                  </option>
                ))}
            </optgroup>
          ))}
        </select>
      </div>
      {side("debit", { de: "Soll", en: "Debit" })}
      {side("credit", { de: "Haben", en: "Credit" })}
      {possible.length > 0 && (
        <div className="@max-xl:col-span-2">
          {label("vat", { de: "Umsatzsteuer", en: "VAT" })}
          <select
            id={`${id}vat`}
            value={line.vat}
            className="input"
            onChange={({ target }) => change({ vat: target.value })}
          >
            {possible.map((vat) => (
              <option key={vat} value={vat}>
                {t(vats[vat].title)}
              </option>
            ))}
          </select>
        </div>
      )}
      {remove && (
        <button type="button" className={`${quietAction} -col-end-1 justify-self-end`} onClick={remove}>
          {t({ de: "Entfernen", en: "Remove" })}
        </button>
      )}
    </fieldset>
  );
}
