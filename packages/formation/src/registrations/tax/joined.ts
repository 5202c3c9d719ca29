import { eachLocale, type Text } from "@prokura/core";

/** Several sentences as one message. */
export function joined(...texts: Text[]): Text {
  return eachLocale((locale) => texts.map((text) => text[locale]).join(" "));
}
