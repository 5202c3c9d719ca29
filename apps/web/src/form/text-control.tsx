import type { Control } from "@prokura/core";
import type { ComponentProps, ReactNode } from "react";
import type { ControlProps } from "./types";

const inputs: Partial<Record<Control, ComponentProps<"input">>> = {
  email: { inputMode: "email", spellCheck: false, autoCapitalize: "none" },
  phone: { type: "tel", className: "max-w-64" },
  postcode: { className: "max-w-32" },
  date: { className: "max-w-40" },
  money: { className: "max-w-48 text-right" },
};

/** Always plain text: the server reads amounts and dates as people type them. */
export function TextControl({ field, value, attributes, onChange }: ControlProps): ReactNode {
  const { placeholder, inputMode, autocomplete = "off" } = field;
  const shared = { ...attributes, placeholder, inputMode, value: value ?? "", autoComplete: autocomplete };
  if (field.control === "longText") {
    return (
      <textarea
        {...shared}
        rows={3}
        className="input field-sizing-content min-h-24"
        onChange={(event) => onChange(event.target.value, false)}
      />
    );
  }
  const { className = "", ...particular } = inputs[field.control] ?? {};
  return (
    <div className="flex items-center gap-2">
      <input
        {...shared}
        {...particular}
        className={`input ${className}`}
        onChange={(event) => onChange(event.target.value, false)}
      />
      {field.control === "money" && !/[%/]/.test(String(value)) && <span aria-hidden="true">€</span>}
    </div>
  );
}
