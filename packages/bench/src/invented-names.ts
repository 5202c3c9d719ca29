import { type SQL, sql } from "drizzle-orm";

export const firstNames = `Anna Ben Clara David Elif Finn Greta Hannes Ida Jörg Katja Leon Mara Nils Olga Paul Rosa Sven Tina Ulf
  Vera Willi Yusuf Zoe Amir Britta Cem Doris Emil Frieda Gül Heike Igor Jana Kai Lena Malte Nora Otto Pia`;
export const stems = `Lind Berg Stein Wald Rosen Grün Schön Hart Eich Falken Hoch Kirch Neu Alt Weiß Rot Brand Fried Sommer Winter`;
export const endings = "ner mann berger feld bach hof meier dorf thal wald huber hardt auer beck holz";
export const trades =
  "Bau Software Handel Logistik Beratung Design Energie Medien Technik Pflege Immobilien Kaffee";

/** A number below `limit` that is the same for a row in every run. */
export const drawn = (salt: string, limit: number): SQL =>
  sql`((hashtext(n || ${salt}) & 2147483647) % ${limit}::int)`;

export function oneOf(salt: string, words: string): SQL {
  const list = words.split(/\s+/);
  return sql`split_part(${list.join(" ")}, ' ', 1 + ${drawn(salt, list.length)})`;
}
