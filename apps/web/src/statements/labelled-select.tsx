import { type ComponentProps, type ReactNode, useId } from "react";

interface Props extends ComponentProps<"select"> {
  label: string;
  help?: string;
  /** The words for no choice, where that is one. */
  blank?: string;
  choices: readonly { value: string; label: string }[];
  /** One of many, with its label beside it where there is room. */
  isRow?: boolean;
}

export function LabelledSelect({ label, help, blank, choices, isRow, ...select }: Props): ReactNode {
  const id = useId();
  return (
    <div
      className={`grid gap-x-6 gap-y-2 ${isRow ? "@lg:grid-cols-[1fr_17rem] items-center py-3" : "mt-4 max-w-md"}`}
    >
      <div className="min-w-0">
        <label htmlFor={id} className="font-medium">
          {label}
        </label>
        <p id={`${id}-help`} className={`hint ${isRow ? "line-clamp-2" : ""}`}>
          {help}
        </p>
      </div>
      <select id={id} aria-describedby={`${id}-help`} className="input" {...select}>
        {blank && <option value="">{blank}</option>}
        {choices.map(({ value, label }) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
    </div>
  );
}
