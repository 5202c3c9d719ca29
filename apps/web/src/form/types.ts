import type { FieldView, Localized } from "@prokura/core";

export interface ShownField extends Localized<FieldView> {
  /** It shares a row with others, so a choice is a select however few its options. */
  isCompact?: boolean;
  placeholder?: string;
  inputMode?: "decimal";
}

export type Value = ShownField["value"];

export interface ControlProps {
  field: ShownField;
  value: Value;
  /** For the control's focusable element. */
  attributes: { id: string; "aria-describedby": string; "aria-invalid": boolean };
  /** `isFinal`: the person has made a choice, rather than typed a letter. */
  onChange(value: Value, isFinal: boolean): void;
}

export function sameValue(one: Value | undefined, other: Value | undefined): boolean {
  return JSON.stringify(one || null) === JSON.stringify(other || null);
}
