import { isTrading } from "@prokura/books";
import {
  anyRole,
  type CompanyKind,
  type Context,
  isEntitled,
  type Room,
  reading,
  type Text,
} from "@prokura/core";
import type { Person } from "@prokura/signoff";
import { notFound } from "next/navigation";
import { cache } from "react";
import { application } from "@/server/application";
import { orNotFound } from "@/server/page";
import { roomsOpenTo } from "@/server/workspace";
import { panes } from "./panes";

export function hasPage({ id, flow }: Room): boolean {
  return flow !== undefined || Object.hasOwn(panes, id);
}

/** The revisions at which this request has read a company. Its page is only as new as the oldest. */
export const revisionsRead = cache((_companyId: string): number[] => []);

export function asMember<Result>(
  person: Person,
  work: (context: Context) => Promise<Result>,
): Promise<Result> {
  const revisions = revisionsRead(person.companyId);
  return reading(application().platform, { actor: person, roles: anyRole }, (context) => {
    revisions.push(context.revision);
    return work(context);
  });
}

/** False where the room does not suit the company now: rooms come and go with its progress, and links stay around. */
export async function enterRoom(person: Person, room: Room): Promise<boolean> {
  const standing = await orNotFound(asMember(person, async ({ role, company }) => ({ role, company })));
  return isEntitled({ roles: room.roles }, standing) ? isEntitled(room, standing) : notFound();
}

/** Without those that ask for something that the person's role may not do. */
export function startersFor(context: Context, { starters = [], actions }: Room): Text[] {
  const barred = actions.filter(({ roles }) => roles && !isEntitled({ roles }, context));
  if (barred.length === 0) return [...starters];
  return starters.filter(({ en }) => {
    const [meant] = application().platform.router.route(en).candidates;
    return !barred.some(({ id }) => id === meant?.id);
  });
}

export function isBehind({ submitted }: CompanyKind, { flow }: Room): boolean {
  return flow !== undefined && submitted.includes(flow.declaration.id);
}

/** The page that needs the person now: the latest draft, a business's home, or the first room that is not behind them. */
export function landingPage(context: Context): string | undefined {
  const { company } = context;
  const pages = roomsOpenTo(context).filter(hasPage);
  const [draft] = company.drafts.flatMap((id) => pages.filter(({ flow }) => flow?.declaration.id === id));
  if (!draft && isTrading(company)) return "home";
  return (draft ?? pages.find((room) => !isBehind(company, room)) ?? pages[0])?.id;
}
