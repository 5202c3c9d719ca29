import { isDeepStrictEqual } from "node:util";
import { atDesk, type FieldView, Refusal, refuse, type Staff, type StoredValues } from "@prokura/core";
import { type Database, type Notary, notaries, type Sql } from "@prokura/db";
import { and, eq, ne, sql } from "drizzle-orm";
import { notaryForm } from "./notary-form";
import { notaryColumns } from "./search-notaries";

export type NotaryDetails = Omit<Notary, "id">;

/** What a notary has where nothing is said. */
export const blankNotary = { phone: null, street: null, languages: ["de"], offersVideo: false };

/** Writers take turns, so that what one has compared still stands when they write. Readers do not wait. */
export async function lockDirectory(tx: Sql): Promise<void> {
  await tx.execute(sql`lock table ${notaries} in share row exclusive mode`);
}

export async function findNotary(tx: Sql, id: string): Promise<Notary> {
  const [notary] = await tx.select(notaryColumns).from(notaries).where(eq(notaries.id, id));
  return (
    notary ??
    refuse("notFound", {
      de: "Dieser Notar steht nicht mehr im Verzeichnis.",
      en: "This notary is no longer in the directory.",
    })
  );
}

export function notaryFields(notary?: Notary): FieldView[] {
  return notaryForm.view({ ...notary });
}

export function addNotary(db: Database, staff: Staff, given: StoredValues): Promise<NotaryDetails> {
  return atDesk(db, staff, async (tx) => {
    await lockDirectory(tx);
    const details = await readDetails(tx, given);
    await tx.insert(notaries).values(details);
    return details;
  });
}

export interface NotaryEdit {
  id: string;
  /** The fields that were typed in. */
  given: StoredValues;
  /** What each of them held when its editor began, as `notaryFields` gave it. */
  seen: StoredValues;
}

/** Edits to different fields do not collide. One over a colleague's change is refused. */
export function updateNotary(
  db: Database,
  staff: Staff,
  { id, given, seen }: NotaryEdit,
): Promise<NotaryDetails> {
  return atDesk(db, staff, async (tx) => {
    await lockDirectory(tx);
    const current = await findNotary(tx, id);
    const details = await readDetails(tx, given, current);
    const wanted = notaryForm.view(details);
    const collisions = notaryFields(current).filter(
      ({ path, value }, index) => value !== wanted[index]?.value && !isDeepStrictEqual(value, seen[path]),
    );
    if (collisions.length > 0) throw new Refusal(collisions.map(asConflict));
    await tx.update(notaries).set(details).where(eq(notaries.id, id));
    return details;
  });
}

const asConflict = ({ path, label }: FieldView) => ({
  code: "conflict",
  field: path,
  message: {
    de: `„${label.de}“ wurde inzwischen von jemand anderem geändert. Es wurde nichts gespeichert.`,
    en: `“${label.en}” has been changed by someone else in the meantime. Nothing was saved.`,
  },
});

/** Founders who chose this notary keep their own copy of the name and address. */
export async function removeNotary(db: Database, staff: Staff, id: string): Promise<void> {
  await atDesk(db, staff, (tx) => tx.delete(notaries).where(eq(notaries.id, id)));
}

async function readDetails(tx: Sql, given: StoredValues, current?: Notary): Promise<NotaryDetails> {
  const values = notaryForm.read(given, { ...current });
  const { name, email, postcode, city } = values;
  if (!name || !email || !postcode || !city) {
    const blanks = notaryForm.view(values).filter(({ optional, value }) => !optional && value === null);
    throw new Refusal(
      blanks.map(({ path, label }) => ({
        code: "empty",
        field: path,
        message: { de: `Füllen Sie „${label.de}“ aus.`, en: `Fill in “${label.en}”.` },
      })),
    );
  }
  const [other] = await tx
    .select({ name: notaries.name })
    .from(notaries)
    .where(and(eq(notaries.email, email), current && ne(notaries.id, current.id)));
  if (other) {
    const message = {
      de: `Diese Adresse gehört schon zu ${other.name}. Ändern Sie jenen Eintrag, oder geben Sie eine andere an.`,
      en: `This address already belongs to ${other.name}. Change that entry, or give another address.`,
    };
    refuse("emailTaken", message, { field: "email" });
  }
  return { ...blankNotary, ...values, name, email, postcode, city };
}
