const currencies = new Set(Intl.supportedValuesOf("currency"));
/** "¤" is the euro sign of ISO-8859-15, read as Windows text. */
const symbols = new Map(
  Object.entries({ "€": "EUR", "¤": "EUR", EURO: "EUR", $: "USD", US$: "USD", "£": "GBP", "¥": "JPY" }),
);

export function currencyOf(text: string): string | undefined {
  const code = text.toUpperCase();
  return currencies.has(code) ? code : symbols.get(code);
}

/** By shape alone: a bank's own file is not second-guessed. */
export function ibanOf(text: string | undefined): string | undefined {
  if (!text || text.length < 15) return undefined;
  const compact = text.replaceAll(" ", "").toUpperCase();
  return /^[A-Z]{2}\d\d[A-Z\d]{11,30}$/.test(compact) ? compact : undefined;
}

/** What banks write where the payer gave no reference. */
export function referenceOf(text: string | undefined): string | undefined {
  return !text || /^(NOT ?PROVIDED|NONREF|NICHT ANGEGEBEN)$/i.test(text) ? undefined : text;
}
