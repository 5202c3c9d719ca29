import {
  categories,
  type OwnPurpose,
  purposeKey,
  purposeTitle,
  vats,
  vatsFor,
} from "@prokura/books/categories";
import { formatMoney } from "@prokura/books/paper";
import { type Cents, formatAmount, type Locale, sum, type Text } from "@prokura/core/pure";
import { type ReactNode, useState } from "react";
import { quietAction } from "@/invoice/looks";
import { useText } from "@/ui/locale";
import { centsOf } from "@/ui/typed-cents";
import type { Request } from "@/ui/use-request";
import { purposesFitting, vatWith } from "./category-options";
import { FormDialog } from "./form-dialog";
import type { Part, Vat } from "./types";

export interface Splittable {
  id: string;
  currency: string;
  parts: Part[];
  /** What its matches leave. */
  rest: Cents;
}

interface Props {
  transaction: Splittable;
  about: string;
  legalForm: string | null;
  own: OwnPurpose[];
  save(input: object): ReturnType<Request>;
  close(): void;
}

interface Line extends Partial<Pick<Part, "vat" | "note">> {
  /** A category or an own account, as the action takes it. */
  category?: string;
  /** As typed. It is negative where it goes against the transaction, such as a fee kept from a payout. */
  amount: string;
}

function linesOf({ parts, rest }: Splittable): Line[] {
  const lines = parts.map(({ amount, vat, note, ...purpose }) => ({
    amount: formatAmount(rest < 0 ? -amount : amount),
    category: purposeKey(purpose),
    vat,
    note,
  }));
  return lines.length > 1 ? lines : [{ amount: "" }, lines[0] ?? { amount: "" }];
}

/** The last part takes what the others leave, so they always add up. */
export function SplitDialog({ transaction, about, legalForm, own, save, close }: Props): ReactNode {
  const t = useText();
  const [lines, setLines] = useState(() => linesOf(transaction));
  const last = lines.length - 1;
  const left = Math.abs(transaction.rest) - sum(lines.slice(0, last).map(({ amount }) => centsOf(amount)));
  const suited = purposesFitting("", { legalForm, own, locale: t({ de: "de", en: "en" }) as Locale });
  const change = (at: number, values: Partial<Line>): void =>
    setLines(lines.with(at, { amount: "", ...lines[at], ...values }));
  const labelled = (label: Text, control: ReactNode, className = ""): ReactNode => (
    // biome-ignore lint/a11y/noLabelWithoutControl: `control` is one
    <label className={className}>
      <span className="hint">{t(label)}</span>
      {control}
    </label>
  );

  function lineAt({ amount, category: key, vat }: Line, at: number): ReactNode {
    const category = suited.find((one) => purposeKey(one) === key)?.category;
    const name = t({ de: `Teil ${at + 1}`, en: `Part ${at + 1}` });
    const figure =
      at < last ? (
        <input
          required
          value={amount}
          className="input text-right"
          onChange={({ target }) => change(at, { amount: target.value })}
        />
      ) : (
        <output className="flex min-h-11 items-center justify-end px-3">
          {Number.isNaN(left) ? "–" : formatMoney(left, transaction.currency)}
        </output>
      );
    const chosen = (
      <select
        required
        value={key ?? ""}
        className="input"
        onChange={({ target }) => change(at, { category: target.value || undefined, vat: undefined })}
      >
        <option value="" />
        {suited.map((one) => (
          <option key={purposeKey(one)} value={purposeKey(one)}>
            {t(purposeTitle(one))}
          </option>
        ))}
      </select>
    );
    const taxed = category && categories[category].vat && (
      <select
        value={vatWith(category, vat)}
        className="input"
        onChange={({ target }) => change(at, { vat: target.value as Vat })}
      >
        {vatsFor(category).map((id) => (
          <option key={id} value={id}>
            {t(vats[id].title)}
          </option>
        ))}
      </select>
    );
    return (
      <fieldset
        key={at}
        aria-label={name}
        className="grid grid-cols-[7.5rem_minmax(0,1fr)] items-end gap-x-3 gap-y-1 border-line border-b py-3"
      >
        {labelled(at < last ? { de: "Betrag", en: "Amount" } : { de: "Rest", en: "Rest" }, figure)}
        {labelled({ de: "Kategorie", en: "Category" }, chosen)}
        {lines.length > 2 && (
          <button type="button" className={quietAction} onClick={() => setLines(lines.toSpliced(at, 1))}>
            {t({ de: "Entfernen", en: "Remove" })}
          </button>
        )}
        {taxed && labelled({ de: "Umsatzsteuer", en: "VAT" }, taxed, "col-start-2")}
      </fieldset>
    );
  }

  const parts = lines.map((line, at) => (at < last ? line : { ...line, amount: undefined }));
  return (
    <FormDialog
      title={t({ de: "Umsatz aufteilen", en: "Split the transaction" })}
      about={about}
      verb={t({ de: "Aufteilen", en: "Split" })}
      save={() => save({ transaction: transaction.id, parts })}
      close={close}
    >
      {lines.map(lineAt)}
      <button
        type="button"
        className={quietAction}
        onClick={() => setLines(lines.toSpliced(last, 0, { amount: "" }))}
      >
        {t({ de: "Weiteren Teil hinzufügen", en: "Add another part" })}
      </button>
    </FormDialog>
  );
}
