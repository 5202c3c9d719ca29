import { anyRole, type CompanyKind, type Context, type Room, reading } from "@prokura/core";
import type { Person } from "@prokura/signoff";
import { application } from "@/server/application";
import { roomsOpenTo } from "@/server/workspace";
import { panes } from "./panes";

export function hasPage({ id, flow }: Room): boolean {
  return flow !== undefined || Object.hasOwn(panes, id);
}

export function asMember<Result>(
  person: Person,
  work: (context: Context) => Promise<Result>,
): Promise<Result> {
  return reading(application().platform, { actor: person, roles: anyRole }, work);
}

export function isBehind({ submitted }: CompanyKind, { flow }: Room): boolean {
  return flow !== undefined && submitted.includes(flow.declaration.id);
}

/** The room that needs the person now: that of the latest draft, or else the first that is not behind them. */
export async function currentRoom(context: Context): Promise<Room | undefined> {
  const { company } = context;
  const rooms = roomsOpenTo(context);
  const pages = rooms.filter(hasPage);
  const drafts = company.drafts.flatMap((id) => pages.filter(({ flow }) => flow?.declaration.id === id));
  return drafts[0] ?? pages.find((room) => !isBehind(company, room)) ?? pages[0] ?? rooms[0];
}
