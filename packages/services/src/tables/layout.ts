import { fold, type Text } from "@prokura/core";

/** The columns of one kind of list. */
export interface Layout<Column extends string> {
  /** The headings of each column, in lower case without accents, spaces or punctuation. */
  headings: Record<Column, RegExp>;
  /** The shortest header that will do. */
  example: string;
  /** What to call the columns that are needed beside these. */
  missing(found: Column[]): Text[];
  /** What its rows are, in the plural. */
  rows: Text;
  mostRows?: number;
  /** Of two columns that mean the same, the second is left unread instead of refused. */
  takesFirst?: boolean;
  /** Brings a heading into the form that `headings` match, where its digits or brackets matter. */
  lettersOf?(heading: string): string;
}

/** A row. What the file has no column for is absent. */
export type Cells<Column extends string> = Partial<Record<Column, string>>;

export const contactHeadings = {
  email: /^e?mail(add?resse?)?$/,
  phone: /^(tel|telefon|(tele)?phone|ruf)(nr|no|nummer|number)?$/,
  street: /^((strasse|str)(und)?(haus)?(nr|nummer)?|street(address)?|add?resse?|anschrift)$/,
  houseNumber: /^(haus(nr|nummer)|house(no|number))$/,
  postcode: /^(plz|postleitzahl|post(al)?code|zip(code)?)$/,
  city: /^(ort|stadt|(amts)?sitz|city|town)$/,
};

/** A part of a nested address is exported as `hausanschrift.plz`. */
const plainLetters = (heading: string): string =>
  fold(heading).replace(/^hausanschrift[._/]+|\(.*\)|[^a-z]/g, "");

export function columnOf<Column extends string>(
  { headings, lettersOf = plainLetters }: Layout<Column>,
  heading: string,
): Column | undefined {
  const letters = lettersOf(heading);
  return (Object.keys(headings) as Column[]).find((column) => headings[column].test(letters));
}
