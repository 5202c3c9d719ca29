import { contactHeadings, type Layout } from "@prokura/services/tables";

const headings = {
  name: /^((full|notary)?name|notar(in|innen|y)?|notarnotarin|notarname|namedesnotars|vorundnachname)$/,
  title: /^((akad(emischer)?)?(titel|grad)|title)$/,
  firstName: /^(vornamen?|(first|given|fore)names?)$/,
  surname: /^((nach|familien|zu|sur|last|family)name)$/,
  ...contactHeadings,
  languages: /^((fremd)?sprachen?|sprachkenntnisse|languages?(spoken)?)$/,
  video: /^((offers)?video.*|online(beurkundung|verfahren)?)$/,
};

export type Column = keyof typeof headings;

const needed = { name: "Name", email: "E-Mail", postcode: "PLZ", city: "Ort" };

export const notaryLayout: Layout<Column> = {
  headings,
  example: Object.values(needed).join(";"),
  rows: { de: "Notare", en: "notaries" },
  missing: (found) =>
    Object.entries(needed)
      .filter(([column]) => !found.some((one) => column === (one === "surname" ? "name" : one)))
      .map(([en, de]) => ({ de, en })),
};

/** Every column that is read, as a file to start from. The mark in front makes Excel read it as UTF-8. */
export const sampleNotaryCsv = `\ufeff${[
  "Name;E-Mail;Telefon;Straße;PLZ;Ort;Sprachen;Video",
  "Notariat Beispiel;post@example.com;0351 000000;Musterweg 1;01067;Dresden;Englisch, Polnisch;ja",
].join("\r\n")}\r\n`;
