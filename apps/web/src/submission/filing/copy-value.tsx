"use client";

import { type ReactNode, useRef, useState } from "react";
import { useText } from "@/ui/locale";

const words = {
  fresh: { de: "Kopieren", en: "Copy" },
  copied: { de: "Kopiert", en: "Copied" },
  selected: { de: "Markiert", en: "Selected" },
};

interface Props {
  value: string;
  /** Which of the many values it is, for a screen reader. */
  name: string;
  /** Under the value. */
  children?: ReactNode;
}

/** A button stays "Copied", so that the person finds their place again on coming back from the other window. */
export function CopyValue({ value, name, children }: Props): ReactNode {
  const t = useText();
  const shown = useRef<HTMLSpanElement>(null);
  const [state, setState] = useState<keyof typeof words>("fresh");

  // Over plain http there is no clipboard API. The older command copies the selection, which remains if that fails too.
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(value);
      setState("copied");
    } catch {
      if (shown.current) getSelection()?.selectAllChildren(shown.current);
      setState(document.execCommand("copy") ? "copied" : "selected");
    }
  }

  return (
    <dd className="flex items-start justify-between gap-4">
      <div className="min-w-0 sm:py-2.5">
        <span ref={shown} lang="de" translate="no" className="select-all whitespace-pre-wrap font-medium">
          {value}
        </span>
        {children}
      </div>
      <button
        type="button"
        className={`button w-24 shrink-0 text-sm ${state === "copied" ? "text-good" : ""}`}
        onClick={copy}
      >
        <span aria-live="polite">{t(words[state])}</span>
        <span lang="de" className="sr-only">
          : {name}
        </span>
      </button>
    </dd>
  );
}
