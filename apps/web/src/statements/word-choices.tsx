import type { WordsView } from "@prokura/books";
import type { Localized } from "@prokura/core";
import { type ReactNode, useId } from "react";
import { useText } from "@/ui/locale";
import { LabelledSelect } from "./labelled-select";

/** One choice for each of a list's own categories, in their order, under the name `word`. */
export function WordChoices({ words, choices }: Localized<WordsView>): ReactNode {
  const [t, id] = [useText(), useId()];
  if (words.length === 0) return null;
  return (
    <section aria-labelledby={id} className="mt-8">
      <h4 id={id} className="font-semibold">
        {t({ de: "Ihre Kategorien", en: "Your categories" })}
      </h4>
      <p className="hint mt-1">
        {t({
          de: "Prüfen Sie die Vorschläge: So werden die Zeilen gebucht. Zeilen ohne Kategorie stehen hier nach Empfänger.",
          en: "Check the proposals: this is how the rows are booked. Rows without a category are listed by payee.",
        })}
      </p>
      <div className="mt-3 divide-y divide-line border-line border-y">
        {words.map(({ key, word, count, payee, memo, value }) => {
          const rows =
            count === 1 ? { de: "1 Zeile", en: "1 row" } : { de: `${count} Zeilen`, en: `${count} rows` };
          return (
            <LabelledSelect
              key={key}
              isRow
              name="word"
              label={word || t({ de: "Ohne Angaben", en: "Without details" })}
              help={[t(rows), payee, memo].filter((text) => text && text !== word).join(" · ")}
              blank={t({ de: "Bitte wählen", en: "Please choose" })}
              choices={choices}
              defaultValue={value ?? ""}
            />
          );
        })}
      </div>
    </section>
  );
}
