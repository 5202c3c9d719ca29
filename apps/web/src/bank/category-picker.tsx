import {
  categories,
  type OwnPurpose,
  type Purpose,
  purposeIn,
  purposeKey,
  purposeTitle,
  vats,
  vatsFor,
} from "@prokura/books/categories";
import type { Locale } from "@prokura/core";
import { type KeyboardEvent, type ReactNode, useId, useState } from "react";
import { Dialog } from "@/invoice/action/dialog";
import { useText } from "@/ui/locale";
import { purposesFitting, vatWith } from "./category-options";
import type { Category, Part, Vat } from "./types";

export interface Picked extends Purpose {
  /** Absent unless the person chose it. */
  vat?: Vat;
}

interface Props {
  /** Which transaction it is for. */
  about: string;
  legalForm: string | null;
  own: OwnPurpose[];
  likely: Category[];
  current: Part[];
  /** Why a category may be the wrong thing to give it. */
  caution?: string;
  /** The letter that opened it. */
  begun?: string;
  pick(picked: Picked): void;
  close(): void;
}

const caretAtEnd = (input: HTMLInputElement | null): void =>
  input?.setSelectionRange(input.value.length, input.value.length);
const reveal = (option: HTMLElement | null): void => option?.scrollIntoView({ block: "nearest" });

export function CategoryPicker({
  about,
  legalForm,
  own,
  likely,
  current,
  caution,
  begun = "",
  pick,
  close,
}: Props): ReactNode {
  const t = useText();
  const list = useId();
  const [typed, setTyped] = useState(begun);
  const [active, setActive] = useState(0);
  const [vat, setVat] = useState<Vat>();
  // The order that it opened with stays, whatever the page learns meanwhile.
  const [first] = useState(likely);
  const options = purposesFitting(typed, {
    legalForm,
    own,
    likely: first,
    locale: t({ de: "de", en: "en" }) as Locale,
  });
  const title = t({ de: "Kategorie", en: "Category" });

  function take(purpose: Purpose | undefined): void {
    if (purpose) pick({ ...purposeIn(purpose), vat: vatsFor(purpose.category).find((one) => one === vat) });
  }

  function onKeyDown(event: KeyboardEvent): void {
    const step = { ArrowDown: 1, ArrowUp: options.length - 1 }[event.key];
    if (step !== undefined && event.target instanceof HTMLInputElement)
      setActive((active + step) % options.length || 0);
    else if (event.key === "Enter") take(options[active]);
    else return;
    event.preventDefault();
  }

  return (
    <Dialog title={t({ de: "Kategorie wählen", en: "Choose a category" })} onClose={close}>
      <p className="hint">{about}</p>
      {caution && (
        <p role="alert" className="mt-2 text-sm text-warn">
          {caution}
        </p>
      )}
      <div className="mt-3 grid gap-3 sm:grid-cols-2">
        <label className="block">
          <span className="hint">{title}</span>
          <input
            ref={caretAtEnd}
            role="combobox"
            autoComplete="off"
            maxLength={60}
            aria-autocomplete="list"
            aria-controls={list}
            aria-expanded={options.length > 0}
            aria-activedescendant={options[active] && `${list}-${purposeKey(options[active])}`}
            value={typed}
            className="input"
            onKeyDown={onKeyDown}
            onChange={({ target }) => {
              setTyped(target.value);
              setActive(0);
            }}
          />
        </label>
        <label className="block">
          <span className="hint">{t({ de: "Umsatzsteuer", en: "VAT" })}</span>
          <select
            value={vat ?? ""}
            className="input"
            onKeyDown={onKeyDown}
            onChange={({ target }) => setVat((target.value || undefined) as Vat)}
          >
            <option value="">{t({ de: "Wie unten angegeben", en: "As shown below" })}</option>
            {Object.entries(vats).map(([id, { title }]) => (
              <option key={id} value={id}>
                {t(title)}
              </option>
            ))}
          </select>
        </label>
      </div>
      <div className="mt-3 h-[min(20rem,40dvh)]">
        <div
          id={list}
          role="listbox"
          aria-label={title}
          hidden={options.length === 0}
          className="h-full overflow-y-auto p-px"
        >
          {options.map((purpose, index) => {
            const { category } = purpose;
            const shown = vatWith(category, vat, current);
            return (
              // biome-ignore lint/a11y/useKeyWithClickEvents: the input hears the keys
              <div
                key={purposeKey(purpose)}
                ref={index === active ? reveal : undefined}
                id={`${list}-${purposeKey(purpose)}`}
                role="option"
                tabIndex={-1}
                aria-selected={index === active}
                className="flex min-h-11 cursor-pointer flex-wrap items-center justify-between gap-x-3 rounded-base px-2 py-1 hover:bg-card aria-selected:bg-card aria-selected:outline aria-selected:outline-edge"
                onClick={() => take(purpose)}
              >
                {t(purposeTitle(purpose))}{" "}
                <span className="hint">{categories[category].vat && t(vats[shown].title)}</span>
              </div>
            );
          })}
        </div>
        <p role="status" className="empty:hidden">
          {options.length === 0 &&
            t({
              de: "Keine Kategorie passt. Versuchen Sie ein anderes Wort.",
              en: "No category fits. Try another word.",
            })}
        </p>
      </div>
      <button type="button" className="button mt-3" onClick={close}>
        {t({ de: "Zurück", en: "Back" })}
      </button>
    </Dialog>
  );
}
