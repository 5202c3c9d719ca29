import { type ChangeLine, type Field, field, verbatim } from "@prokura/core";

export const reasonField: Field<string> = field.text({
  label: { de: "Grund", en: "Reason" },
  help: { de: "Er steht auf dem Dokument.", en: "It is printed on the document." },
  forModel: "Printed for the client",
  optional: true,
  maxLength: 300,
});

export function reasonRows(reason?: string): ChangeLine[] {
  return reason ? [{ label: reasonField.label, after: verbatim(reason) }] : [];
}
