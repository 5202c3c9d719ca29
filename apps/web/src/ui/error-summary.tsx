"use client";

import { type ReactNode, useEffect, useId, useRef } from "react";
import { useText } from "./locale";

export interface ErrorLine {
  message: string;
  /** Moves to where it is mended. */
  go?(): void;
}

/** Takes the focus whenever `occasion` changes, so that a second failed try is heard too. */
export function ErrorSummary({ lines, occasion }: { lines: ErrorLine[]; occasion: unknown }): ReactNode {
  const t = useText();
  const id = useId();
  const box = useRef<HTMLElement>(null);
  const prefix = t({ de: "Fehler: ", en: "Error: " });
  const isShown = lines.length > 0;

  useEffect(() => {
    if (occasion) box.current?.focus();
  }, [occasion]);

  useEffect(() => {
    if (!isShown) return;
    document.title = prefix + document.title;
    return () => {
      document.title = document.title.replace(prefix, "");
    };
  }, [isShown, prefix]);

  if (!isShown) return null;
  return (
    <section
      ref={box}
      tabIndex={-1}
      aria-labelledby={id}
      className="mb-8 scroll-mt-6 rounded-base border-2 border-bad p-4 sm:p-6"
    >
      {/* No heading, since a form may stand at any depth of the page. */}
      <p id={id} className="font-semibold text-lg">
        {t({ de: "So geht es noch nicht weiter", en: "There is a problem" })}
      </p>
      <ul className="mt-2 space-y-1 text-bad">
        {lines.map(({ message, go }) => (
          <li key={message}>
            {go ? (
              <button type="button" className="link text-left decoration-bad" onClick={go}>
                {message}
              </button>
            ) : (
              message
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}
