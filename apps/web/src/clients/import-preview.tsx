import type { ImportPreview } from "@prokura/books";
import type { Localized, Text } from "@prokura/core";
import { type ReactNode, useState } from "react";
import { useText } from "@/ui/locale";
import { figure } from "./words";

type Shown = Localized<ImportPreview>;

interface Line {
  line: number;
  name: string;
  details?: string;
  notes: string[];
}

const skippedAs: Record<Shown["skipped"][number]["why"], Text> = {
  faulty: { de: "Übersprungen, weil fehlerhaft", en: "Skipped as faulty" },
  known: { de: "Übersprungen, weil schon vorhanden", en: "Skipped as already there" },
  repeated: { de: "Übersprungen, weil doppelt in der Datei", en: "Skipped as twice in the file" },
  supplier: { de: "Übersprungen, weil Lieferant", en: "Skipped as suppliers" },
};
const kinds = {
  consumer: { de: "Privatperson", en: "Consumer" },
  authority: { de: "Behörde", en: "Authority" },
};

/** Up to `few` lines are shown unfolded, and more come `atOnce`. */
const [few, atOnce] = [10, 100];

const focus = (heading: HTMLElement | null): void => heading?.focus();

export function Preview({
  name,
  preview,
  children,
}: {
  name: string;
  preview: Shown;
  children: ReactNode;
}): ReactNode {
  const t = useText();
  const added = preview.added.map(({ line, number, details, remarks }): Line => {
    const { name, kind, contactName, street, postcode, city, country, email, phone, vatId, buyerReference } =
      details;
    const place = [postcode, city, country !== "DE" && `(${country})`].filter(Boolean).join(" ");
    const facts = [
      kind !== "business" && t(kinds[kind]),
      contactName,
      street,
      place,
      email,
      phone,
      vatId,
      buyerReference,
      details.language === "en" && t({ de: "Belege auf Englisch", en: "Documents in English" }),
      details.paymentDays !== null &&
        `${t({ de: "Zahlungsziel in Tagen", en: "Days to pay" })}: ${details.paymentDays}`,
    ];
    const all = [`${t({ de: "Nr.", en: "No." })} ${number}`, ...facts];
    return { line, name, details: all.filter(Boolean).join(" · "), notes: remarks };
  });
  return (
    <section aria-labelledby="preview" className="mt-4 max-w-3xl">
      <h3 id="preview" ref={focus} tabIndex={-1} className="heading scroll-mt-6">
        {t({ de: `Vorschau für ${name}`, en: `Preview of ${name}` })}
      </h3>
      <p className="hint">
        {t({ de: "Noch ist nichts importiert.", en: "Nothing has been imported yet." })}{" "}
        {preview.skipped.some(({ why }) => why === "faulty") &&
          t({
            de: "Fehlerhafte Zeilen können Sie berichtigen und die Datei dann noch einmal importieren.",
            en: "You can mend the faulty lines and then import the file again.",
          })}
      </p>
      {preview.ignored.length > 0 && (
        <p className="mt-2 font-medium text-sm text-warn">
          {t({ de: "Nicht gelesene Spalten", en: "Columns that were not read" })}:{" "}
          {preview.ignored.join(", ")}
        </p>
      )}
      <div className="my-6 divide-y divide-line border-line border-y">
        <Lines
          title={{ de: "Kommen hinzu", en: "To be added" }}
          lines={added.filter(({ notes }) => notes.length === 0)}
        />
        <Lines
          title={{ de: "Kommen hinzu, mit Hinweis", en: "To be added, with a remark" }}
          lines={added.filter(({ notes }) => notes.length > 0)}
          tone="text-warn"
        />
        {Object.entries(skippedAs).map(([cause, title]) => (
          <Lines
            key={cause}
            title={title}
            lines={preview.skipped
              .filter(({ why }) => why === cause)
              .map((one) => ({ ...one, notes: one.reasons }))}
            tone={cause === "faulty" ? "text-bad" : "text-muted"}
          />
        ))}
      </div>
      {children}
    </section>
  );
}

function Lines({ title, lines, tone }: { title: Text; lines: Line[]; tone?: string }): ReactNode {
  const t = useText();
  const [shown, setShown] = useState(atOnce);
  if (lines.length === 0) return null;
  return (
    <details open={lines.length <= few}>
      <summary className="py-3 font-medium">
        {t(title)}: {figure(lines.length)}
      </summary>
      <ul className="space-y-3 pb-4 text-sm">
        {lines.slice(0, shown).map(({ line, name, details, notes }) => (
          <li key={line} className="grid grid-cols-[4.5rem_1fr] gap-x-2">
            <span className="text-muted">{t({ de: `Zeile ${line}`, en: `Line ${line}` })}</span>
            <div>
              <p className="font-medium">{name}</p>
              <p className="text-muted">{details}</p>
              <p className={tone}>{notes.join(" ")}</p>
            </div>
          </li>
        ))}
      </ul>
      {lines.length > shown && (
        <button type="button" className="button mb-4" onClick={() => setShown(shown + atOnce)}>
          {t({ de: "Weitere zeigen", en: "Show more" })}
        </button>
      )}
    </details>
  );
}
