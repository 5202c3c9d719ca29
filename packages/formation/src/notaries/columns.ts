import { fold } from "@prokura/core";

/** The headings of each column, in lower case without accents, spaces or punctuation. */
const headings = {
  name: /^((full|notary)?name|notar(in|innen|y)?|notarnotarin|notarname|namedesnotars|vorundnachname)$/,
  title: /^((akad(emischer)?)?(titel|grad)|title)$/,
  firstName: /^(vornamen?|(first|given|fore)names?)$/,
  surname: /^((nach|familien|zu|sur|last|family)name)$/,
  email: /^e?mail(add?resse?)?$/,
  phone: /^(tel|telefon|(tele)?phone|ruf)(nr|no|nummer|number)?$/,
  street: /^((strasse|str)(und)?(haus)?(nr|nummer)?|street(address)?|add?resse?|anschrift)$/,
  houseNumber: /^(haus(nr|nummer)|house(no|number))$/,
  postcode: /^(plz|postleitzahl|post(al)?code|zip(code)?)$/,
  city: /^(ort|stadt|(amts)?sitz|city|town)$/,
  languages: /^((fremd)?sprachen?|sprachkenntnisse|languages?(spoken)?)$/,
  video: /^((offers)?video.*|online(beurkundung|verfahren)?)$/,
};

export type Column = keyof typeof headings;

export function columnOf(heading: string): Column | undefined {
  const letters = fold(heading).replace(/\(.*\)|[^a-z]/g, "");
  return (Object.keys(headings) as Column[]).find((column) => headings[column].test(letters));
}

const required = ["name", "email", "postcode", "city"] as const;

export function missingColumns(found: (Column | undefined)[]): (typeof required)[number][] {
  const has = (column: Column): boolean =>
    found.includes(column) || (column === "name" && found.includes("surname"));
  return required.filter((column) => !has(column));
}

/** Every column that is read, as a file to start from. The mark in front makes Excel read it as UTF-8. */
export const sampleNotaryCsv = `\ufeff${[
  "Name;E-Mail;Telefon;Straße;PLZ;Ort;Sprachen;Video",
  "Notariat Beispiel;post@example.com;0351 000000;Musterweg 1;01067;Dresden;Englisch, Polnisch;ja",
].join("\r\n")}\r\n`;
