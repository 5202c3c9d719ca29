/** ISO 7064 MOD 11,10, with the check digit last. */
function passesCheck(digits: string): boolean {
  let product = 10;
  for (const digit of digits.slice(0, -1)) product = (((product + Number(digit)) % 10 || 10) * 2) % 11;
  return (product + Number(digits.at(-1))) % 10 === 1;
}

/** Among the first ten digits exactly one occurs two or three times, and never three times in a row. */
function isBuiltLikeTaxId(digits: string): boolean {
  if (!/^\d{11}$/.test(digits)) return false;
  const body = digits.slice(0, 10);
  const repeats = [...body].filter((digit, index) => body.indexOf(digit) < index);
  return new Set(repeats).size === 1 && repeats.length <= 2 && !/(\d)\1\1/.test(body) && passesCheck(digits);
}

/** The IdNr of a person (§ 139b AO). */
export function isTaxId(digits: string): boolean {
  return !digits.startsWith("0") && isBuiltLikeTaxId(digits);
}

export function isTestTaxId(digits: string): boolean {
  return digits.startsWith("0") && isBuiltLikeTaxId(digits);
}

/** The USt-IdNr (§ 27a UStG). A good check digit does not prove that it was issued. */
export function isVatId(number: string): boolean {
  return /^DE[1-9]\d{8}$/.test(number) && passesCheck(number.slice(2));
}

/** The W-IdNr (§ 139c AO): built like a USt-IdNr, and perhaps numbered by activity from 00001. */
export function isBusinessId(number: string): boolean {
  return isVatId(number.replace(/-(?!0{5})\d{5}$/, ""));
}
