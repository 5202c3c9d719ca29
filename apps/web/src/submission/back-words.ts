import type { Text } from "@prokura/core";

export function backWords({ isWorkedOut }: { isWorkedOut: boolean }): Text {
  return isWorkedOut
    ? { de: "Zurück zu den Zahlen", en: "Back to the figures" }
    : { de: "Zurück zum Formular", en: "Back to the form" };
}
