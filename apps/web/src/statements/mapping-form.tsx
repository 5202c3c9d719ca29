"use client";

import type { MappingView, PreviewChange, WordsView } from "@prokura/books";
import type { Localized } from "@prokura/core";
import { type FormEvent, type ReactNode, useId } from "react";
import { focusPath } from "@/form/focus-field";
import { recordTitleId } from "@/invoice/looks";
import { useText } from "@/ui/locale";
import { ProblemLines } from "@/ui/problems";
import { useRequest } from "@/ui/use-request";
import { ChangeButton } from "./buttons";
import { LabelledSelect } from "./labelled-select";
import { useChange } from "./use-change";
import { WordChoices } from "./word-choices";

type View = Localized<MappingView>;
type Mapping = Extract<PreviewChange, { do: "map" }>["mapping"];

interface Props {
  view: View;
  /** Of an expense list. */
  list?: Localized<WordsView>;
  /** Where to go on, if not on this page. */
  next?: string;
  /** Beside the button. */
  children: ReactNode;
}

export function MappingForm({ view, list, next, children }: Props): ReactNode {
  const { fileId, fileName, faults, meanings, columns, settings } = view;
  const [t, id, send] = [useText(), useId(), useChange()];
  const { busy, problems, run } = useRequest();

  async function submit(event: FormEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    const meant = form.getAll("column").map((meaning) => meaning || null);
    const chosen = form.getAll("word");
    const categories = list?.words.flatMap(({ key }, at) => (chosen[at] ? [[key, chosen[at]]] : []));
    const mapping = {
      ...Object.fromEntries(settings.map(({ field }) => [field, form.get(field) || undefined])),
      columns: list ? [] : meant,
      list: categories && { columns: meant, categories: Object.fromEntries(categories) },
    } as Mapping;
    if (await run(() => send({ do: "map", fileId, mapping }, next))) focusPath(recordTitleId);
  }

  const control = ({ field, label, choices, value, question }: View["settings"][number]): ReactNode => (
    <LabelledSelect
      key={field}
      {...{ label, choices, name: field, help: question, defaultValue: value, required: !!question }}
      blank={t(
        question ? { de: "Bitte wählen", en: "Please choose" } : { de: "Wie erkannt", en: "As recognised" },
      )}
    />
  );

  return (
    <form aria-labelledby={id} onSubmit={submit} className="mt-6 max-w-3xl">
      <h3 id={id} className="heading">
        {t({ de: `Was steht in „${fileName}“?`, en: `What does “${fileName}” hold?` })}
      </h3>
      <p className="mt-1 text-muted">
        {list &&
          `${t({ de: "Die Datei wird als Ausgabenliste gelesen.", en: "The file is read as an expense list." })} `}
        {t({
          de: "Nötig sind nur Datum und Betrag. Prokura merkt sich Ihre Angaben für Dateien mit denselben Überschriften.",
          en: "Only the date and the amount are needed. Prokura remembers your answers for files with the same headings.",
        })}
      </p>
      {faults.length > 0 && (
        <p role="alert" className="mt-4 rounded-base bg-tint p-4">
          {faults.join(" ")}
        </p>
      )}
      {settings.filter(({ question }) => question).map(control)}
      <div className="mt-4 divide-y divide-line border-line border-y">
        {columns.map(({ heading, samples, meaning }, at) => (
          <LabelledSelect
            key={at}
            isRow
            name="column"
            label={heading || t({ de: `Spalte ${at + 1}`, en: `Column ${at + 1}` })}
            help={
              samples.join(" · ") || t({ de: "In den ersten Zeilen leer", en: "Empty in the first rows" })
            }
            blank={t({ de: "Nicht lesen", en: "Do not read" })}
            choices={meanings}
            defaultValue={meaning ?? ""}
          />
        ))}
      </div>
      {list && <WordChoices {...list} />}
      <details className="mt-1">
        <summary className="link hint w-fit py-3">{t({ de: "Weitere Angaben", en: "More details" })}</summary>
        {settings.filter(({ question }) => !question).map(control)}
      </details>
      <ProblemLines problems={problems} />
      <div className="mt-4 flex flex-wrap items-center gap-x-4 gap-y-2">
        <button type="submit" className="button-primary" aria-disabled={busy}>
          {t({ de: "Weiter zur Vorschau", en: "Continue to the preview" })}
        </button>
        <ChangeButton change={{ do: "map", fileId, mapping: { columns: [], list: list ? undefined : {} } }}>
          {t(
            list
              ? { de: "Das ist ein Kontoauszug", en: "This is a statement" }
              : { de: "Das ist eine Ausgabenliste", en: "This is an expense list" },
          )}
        </ChangeButton>
        {children}
      </div>
    </form>
  );
}
