import { fold } from "@prokura/core/pure";

/** Who took the payment for the merchant named after the star. */
const intermediary =
  /^(?:paypal|pp|sumup|sq|sp|zettle|ztl|iz|stripe|mollie|klarna|paddle(?:\.net)?|fs|nya|lsp)[\s_]*\*+\s*(?=\S)/;
/** A card payment's place, a second line, or an order's own code. */
const trailer = /\s*(?:\/\/|\*|\s\/\s|\/[^/]+\/[a-z]{2,3}\b).*$/s;
const domain = /\bwww\.|\.(?:com|de|net|org|io|eu|co|ai|app|so|us)\b(?:\/\S*)?/g;
const thanks = /\b(?:sagt danke|bedankt sich|vielen dank)\b/g;

const legalForms = new Set(
  "gmbh ggmbh mbh ug ag kg kgaa ohg gbr se eg ek ev partg mbb ltd limited inc llc llp plc corp corporation pbc bv nv sa sarl sca sas srl spa ab oy ou pty".split(
    " ",
  ),
);
const fillers = new Set("und and et co cie fil filiale nr terminal".split(" "));

const isSerial = (word: string): boolean => /^\d+$|\d{3}/.test(word);

/**
 * The same for the spellings of one party: lower-case words between single spaces, with `ü` and `ue` both as `u`.
 * What follows a legal form is a branch or an address, and is left out.
 */
export function partyKeyOf(name: string): string {
  const plain = /^[ -~]*$/.test(name) ? name.toLowerCase().trim() : fold(name);
  const words =
    plain
      .replace(intermediary, "")
      .replace(trailer, "")
      .replace(domain, "")
      .replace(thanks, "")
      .replace(/\bs\.? ?a\.? ?r\.? ?l\b/, "sarl")
      .replace(/(?<=\b[a-z])\. ?(?=[a-z]\b)|['’]/g, "")
      .replace(/(?<=[aou])e+/g, "")
      .match(/[\p{L}\d]+/gu) ?? [];
  const end = words.findIndex((word, at) => at > 0 && legalForms.has(word));
  const named = end < 0 ? words : words.slice(0, end);
  // A name may begin with a number, as 1&1 does.
  const first = named.findIndex((word) => !isSerial(word));
  if (first < 0) return named.join(" ");
  return named.filter((word, at) => at <= first || !(isSerial(word) || fillers.has(word))).join(" ");
}
