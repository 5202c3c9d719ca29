const spelledOut: Record<string, string> = {
  ä: "ae",
  ö: "oe",
  ü: "ue",
  Ä: "Ae",
  Ö: "Oe",
  Ü: "Ue",
  ß: "ss",
  ẞ: "SS",
  æ: "ae",
  Æ: "AE",
  œ: "oe",
  Œ: "OE",
  ø: "o",
  Ø: "O",
  ł: "l",
  Ł: "L",
  đ: "d",
  Đ: "D",
  ð: "d",
  þ: "th",
  Þ: "Th",
  ı: "i",
  "&": "+",
  "€": "EUR",
  "’": "'",
  "´": "'",
  _: "-",
};

/** In the Latin set that every SEPA bank has to take (EPC217-08), which is narrower than the schema's. */
export function sepaText(text: string, most: number): string {
  return [...text.normalize()]
    .map((sign) => spelledOut[sign] ?? sign)
    .join("")
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .replace(/\p{Pd}/gu, "-")
    .replace(/[^A-Za-z\d/?:().,'+-]+/g, " ")
    .trim()
    .slice(0, most)
    .trimEnd();
}

/** SEPA's limits. */
export const longest = { name: 70, memo: 140 };
