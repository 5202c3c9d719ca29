/** Currencies with hundredths that EN 16931 lists (BR-CL-04) and that a German business is likely to bill in. */
export const currencies: readonly string[] =
  "EUR USD GBP CHF AED AUD BRL CAD CNY CZK DKK HKD HUF ILS INR MXN MYR NOK NZD PHP PLN RON SAR SEK SGD THB TRY UAH ZAR".split(
    " ",
  );
