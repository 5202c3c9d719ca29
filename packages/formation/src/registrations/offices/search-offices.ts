import { type Context, fold } from "@prokura/core";
import { type Office, type OfficeKind, offices } from "@prokura/db";
import { and, eq, getTableColumns, type SQL, sql } from "drizzle-orm";

const { kind: kindColumn, key, searchText, ...columns } = getTableColumns(offices);
export const officeColumns = columns;

export interface Place {
  postcode?: string;
  /** A town, or words from an office's name. */
  city?: string;
}

export interface Found {
  hasList: boolean;
  offices: Office[];
  /** How many more match than are given. */
  more: number;
  /** Found by the postcode alone. */
  onlyNearby: boolean;
}

const [mostMatches, mostNearby, mostWords] = [8, 5, 8];

/** Words as the lists have them. */
const spellings = new Map(
  Object.entries({
    munich: "munchen",
    cologne: "koln",
    nuremberg: "nurnberg",
    hanover: "hannover",
    korperschaften: "korpersch",
    koerperschaften: "korpersch",
  }),
);
const fillers = /^(finanzamt|gewerbeamt|fa|tax|trade|office|in|bei|near|fue?r|for|das|the|plz)$/;

function wordsIn(text: string): string[] {
  return (fold(text).match(/[\p{L}\d]+/gu) ?? [])
    .filter((word) => !fillers.test(word))
    .slice(0, mostWords)
    .map((word) => spellings.get(word) ?? word);
}

/** Offices in which every word begins one of theirs, or else those with a postcode close by. */
export async function searchOffices(
  { tx, company: { legalForm } }: Context,
  kind: OfficeKind,
  place: Place,
): Promise<Found> {
  const words = wordsIn(place.city ?? "");
  const postcode = /^\d{5}$/.exec(place.postcode ?? "")?.[0];
  const isCompany = legalForm === "ug" || legalForm === "gmbh";
  const find = async (where: SQL | undefined, limit: number): Promise<Pick<Found, "offices" | "more">> => {
    const rows = await tx
      .select({ office: officeColumns, total: sql`count(*) over ()`.mapWith(Number) })
      .from(offices)
      .where(and(eq(kindColumn, kind), where))
      .orderBy(...likeliestFirst(words, postcode, isCompany))
      .limit(limit);
    return { offices: rows.map(({ office }) => office), more: (rows[0]?.total ?? 0) - rows.length };
  };
  const sharing = (digits: number): SQL | undefined =>
    postcode ? sql`starts_with(${offices.postcode}, ${postcode.slice(0, digits)})` : undefined;

  const hasList = (await tx.$count(offices, eq(kindColumn, kind))) > 0;
  if (words.length > 0) {
    const having = words.map((word) => sql`${searchText} ~ ('\\m' || folded(${word}))`);
    // The postcode keeps one Neustadt from the others.
    const named = await find(
      and(...having, postcode ? sql`${sharing(1)} is not false` : undefined),
      mostMatches,
    );
    if (named.offices.length > 0) return { hasList, ...named, onlyNearby: false };
  }
  const nearby = postcode ? (await find(sharing(2), mostNearby)).offices : [];
  return { hasList, offices: nearby, more: 0, onlyNearby: nearby.length > 0 };
}

/** Offices that audit, collect or value take no registrations, and those for corporations none from a person. */
function likeliestFirst(words: string[], postcode: string | undefined, isCompany: boolean): SQL[] {
  const isInTown = sql`folded(${offices.city}) = folded(${words.join(" ")})`;
  return [
    sql`${searchText} ~ 'prufung|fahndung|kriminal|bewertung|erhebung|grund(erwerb)?steur|technisch'`,
    sql`${isInTown} is not true`,
    sql`(${searchText} ~ 'korpersch') <> ${isCompany}`,
    ...(postcode ? [sql`abs(${offices.postcode}::int - ${postcode}::int)`] : []),
    sql`${key}`,
  ];
}
