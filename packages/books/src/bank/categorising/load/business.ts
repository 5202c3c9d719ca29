import { type Context, toldByOthers } from "@prokura/core";
import { bankAccounts, members, users } from "@prokura/db";
import { and, eq } from "drizzle-orm";
import { loadFounding } from "../../../founding/load";
import { loadSeller } from "../../../settings/load";
import { type Business, type Insider, isCompany } from "../core/knowledge";

interface Named {
  firstName?: string;
  lastName?: string;
  entityName?: string;
}

/** The part of what the incorporation and the registrations tell that names a company's own people. */
interface Told {
  shareholders?: Named[];
  directors?: Named[];
}

function namesOf(people: Named[] = []): string[] {
  return people.flatMap(
    ({ firstName, lastName, entityName }) =>
      entityName ?? (firstName && lastName ? `${firstName} ${lastName}` : []),
  );
}

async function ownersOf({ tx, actor }: Context): Promise<string[]> {
  const owners = await tx
    .select({ name: users.name })
    .from(members)
    .innerJoin(users, eq(users.id, members.userId))
    .where(and(eq(members.companyId, actor.companyId), eq(members.role, "owner")));
  return owners.map(({ name }) => name);
}

export async function loadBusiness(context: Context): Promise<Business> {
  const { company, settings } = await loadSeller(context);
  const accounts = await context.tx
    .select()
    .from(bankAccounts)
    .where(eq(bankAccounts.companyId, company.id))
    .orderBy(bankAccounts.createdAt);
  const told: Told[] = await toldByOthers(context, "bank");
  const directors = [
    ...(settings.representatives?.split(/\s*(?:[,;&]|\bund\b|\band\b)\s*/) ?? []),
    ...told.flatMap(({ directors }) => namesOf(directors)),
  ];
  const founding = await loadFounding(context);
  const others = isCompany(company)
    ? [
        ...told.flatMap(({ shareholders }) => namesOf(shareholders)),
        ...(founding?.shareholders.map(({ name }) => name) ?? []),
      ]
    : await ownersOf(context);
  // A single word would be found in anybody's name.
  const insiders = [...new Set([...directors, ...others])]
    .filter((name) => /\S\s+\S/.test(name))
    .map((name): Insider => ({ name, isDirector: directors.includes(name) }));
  return {
    name: company.name,
    legalForm: company.legalForm,
    taxNumber: company.taxNumber,
    foundedOn: founding?.notarisedOn ?? company.notarisedOn ?? undefined,
    accounts,
    insiders,
  };
}
