import { refuse } from "@prokura/core";
import { type Database, staff, submissions, users } from "@prokura/db";
import { and, eq, notInArray, type SQL, type SQLWrapper, sql } from "drizzle-orm";

/** Someone who is trying Prokura out signs up once or twice. */
const mostTriers = 3;

/** Outside the domains that RFC 2606 keeps for examples. */
export const isRealAddress = (email: SQLWrapper): SQL =>
  sql`${email} !~* '[@.](example\\.(com|net|org)|example|test|invalid|localhost)$'`;

/** Sample staff would read real cases and be assigned new ones, and sample notaries be offered to real founders. */
export async function refuseIfInUse({ unsafeOwner: owner }: Database): Promise<void> {
  const isReal = isRealAddress(users.email);
  const founders = await owner.$count(
    users,
    and(isReal, notInArray(users.id, owner.select({ id: staff.userId }).from(staff))),
  );
  const [filing] = await owner
    .select({ id: submissions.id })
    .from(submissions)
    .innerJoin(users, eq(users.id, submissions.submittedBy))
    .where(isReal)
    .limit(1);
  if (!filing && founders <= mostTriers) return;
  const sign = filing
    ? {
        de: "Jemand mit echter Adresse hat etwas abgesendet",
        en: "someone with a real address has submitted something",
      }
    : { de: `${founders} Konten haben echte Adressen`, en: `${founders} accounts have real addresses` };
  refuse("inUse", {
    de: `Diese Installation scheint in Gebrauch: ${sign.de}. Das Beispielteam bekäme echte Fälle, und Gründern würden erfundene Notare angeboten. Es wurde nichts geändert. Setzen Sie PROKURA_DATA_DIR (oder DATABASE_URL) auf einen leeren Ort, oder geben Sie --force an, wenn hier nichts echt ist.`,
    en: `This installation seems to be in use: ${sign.en}. Sample staff would get real cases, and founders would be offered invented notaries. Nothing was changed. Point PROKURA_DATA_DIR (or DATABASE_URL) somewhere empty, or add --force if nothing here is real.`,
  });
}
