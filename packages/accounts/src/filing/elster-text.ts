/** ELSTER's character set "Standard_E_V2": ISO 8859-15 less a few signs. */
const NOT_TAKEN = /[^ -~¡-£¥§ª-¬®-³µ¹-»¿-ÿŒœŠšŸŽž€]/gu;

/** What Unicode does not take apart into a letter and its marks. */
const STAND_INS: Record<string, string> = {
  l: "ł",
  L: "Ł",
  d: "đ",
  D: "Đ",
  h: "ħ",
  H: "Ħ",
  t: "ŧ",
  T: "Ŧ",
  n: "ŋ",
  N: "Ŋ",
  e: "ə",
  E: "Ə",
  i: "ı",
  SS: "ẞ",
  "'": "‘’‚‛′´ʼʻ‹›",
  '"': "“”„‟″",
  "-": "‐‑‒–—―−·•",
  "/": "⁄",
  "(C)": "©",
};

function replace(character: string): string {
  const standIn = Object.keys(STAND_INS).find((key) => STAND_INS[key]?.includes(character));
  if (standIn) return standIn;
  const bare = character.normalize("NFKD").replace(/[\p{M}\p{Cf}]/gu, "");
  return bare === character ? character : bare.replace(NOT_TAKEN, replace);
}

/** On one line, in ELSTER's characters. What has no Latin spelling stays, for `refusedByElster` to name. */
export const forElster = (text: string): string =>
  text.normalize("NFC").replace(NOT_TAKEN, replace).replace(/\s+/g, " ").trim();

/** The characters that remain outside ELSTER's set, each once. */
export const refusedByElster = (text: string): string[] => [...new Set(forElster(text).match(NOT_TAKEN))];
