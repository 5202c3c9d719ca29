import { anyRole, type Context, type Room, reading } from "@prokura/core";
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

/** The room that needs the person now: one with a draft, or else the first that is not behind them. */
export async function currentRoom(context: Context): Promise<Room | undefined> {
  const rooms = roomsOpenTo(context);
  const pages = rooms.filter(hasPage);
  const ahead = pages.filter(({ flow }) => !flow || !context.company.submitted.includes(flow.declaration.id));
  for (const room of ahead) {
    if ((await room.flow?.load(context))?.record) return room;
  }
  return ahead[0] ?? pages[0] ?? rooms[0];
}
