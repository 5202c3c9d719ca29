import type { ReactNode } from "react";
import { useText } from "@/ui/locale";
import { Checkboxes, Radios } from "./option-controls";
import { CountrySelects, Select } from "./select-controls";
import { TextControl } from "./text-control";
import type { ControlProps, ShownField } from "./types";

const mostRadios = 6;

function controlFor({
  control,
  options = [],
  optional,
  isCompact,
}: ShownField): (props: ControlProps) => ReactNode {
  if (control === "choices") return Checkboxes;
  if (control === "countries") return CountrySelects;
  if (control === "country") return Select;
  if (control === "choice") return optional || isCompact || options.length > mostRadios ? Select : Radios;
  return TextControl;
}

interface Props extends Omit<ControlProps, "attributes"> {
  id: string;
  isInvalid: boolean;
  /** Where the question above already says what is asked. */
  hideLabel?: boolean;
  /** Errors and notes. They describe the control. */
  children?: ReactNode;
}

export function FieldFrame({ id, isInvalid, hideLabel, children, ...props }: Props): ReactNode {
  const t = useText();
  const { field } = props;
  const Control = controlFor(field);
  const describedBy = `${id}-help ${id}-notes`;
  const labelClass = hideLabel ? "sr-only" : "font-medium";
  const label = (
    <>
      {field.label}
      {field.optional && (
        <span className="font-normal text-muted"> {t({ de: "(freiwillig)", en: "(optional)" })}</span>
      )}
    </>
  );
  const body = (
    <>
      <p id={`${id}-help`} className={hideLabel ? "hidden" : "hint"}>
        {field.help}
      </p>
      <div className="mt-1.5">
        <Control {...props} attributes={{ id, "aria-describedby": describedBy, "aria-invalid": isInvalid }} />
      </div>
      <div id={`${id}-notes`}>{children}</div>
    </>
  );
  return Control === Radios || Control === Checkboxes ? (
    <fieldset aria-describedby={describedBy}>
      <legend className={labelClass}>{label}</legend>
      {body}
    </fieldset>
  ) : (
    <>
      <label htmlFor={id} className={labelClass}>
        {label}
      </label>
      {body}
    </>
  );
}
