"use client";

import { type ReactNode, useState } from "react";
import { useText } from "./locale";

export type Ticked = { name: string; value: string }[];

const tickBoxes = (form: HTMLFormElement | null): HTMLInputElement[] => [
  ...(form?.querySelectorAll<HTMLInputElement>("tbody input[type=checkbox]") ?? []),
];

interface Props {
  buttons(ticked: Ticked): ReactNode;
  children: ReactNode;
}

/** Around a table with tick boxes. Once one is ticked, a bar offers what can be done with them. */
export function Ticking({ buttons, children }: Props): ReactNode {
  const t = useText();
  const [ticked, setTicked] = useState<Ticked>([]);
  return (
    <form
      autoComplete="off"
      onChange={({ currentTarget }) => setTicked(tickBoxes(currentTarget).filter(({ checked }) => checked))}
    >
      {children}
      <div aria-live="polite" className="sticky bottom-4 z-20">
        {ticked.length > 0 && (
          <div className="mt-4 flex flex-wrap items-center gap-2 rounded-base border border-edge bg-page p-3 shadow-lg">
            <p className="mr-auto @max-xl:basis-full pl-1">
              {t({ de: `${ticked.length} ausgewählt`, en: `${ticked.length} selected` })}
            </p>
            {buttons(ticked)}
          </div>
        )}
      </div>
    </form>
  );
}

export function TickAll(): ReactNode {
  const t = useText();
  return (
    <label className="grid size-11 place-items-center">
      <span className="sr-only">
        {t({ de: "Alle auf dieser Seite auswählen", en: "Select all on this page" })}
      </span>
      <input
        type="checkbox"
        className="size-5"
        onChange={({ target }) => {
          for (const box of tickBoxes(target.form)) box.checked = target.checked;
        }}
      />
    </label>
  );
}
