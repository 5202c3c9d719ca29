import { type Catalog, type Flow, flowsBegun, type Room, type Section } from "@prokura/core";
import type { Scope } from "./scope";

export type FlowRoom = Room & { flow: Flow };

export function flowRooms(rooms: readonly Room[]): FlowRoom[] {
  return rooms.filter((room): room is FlowRoom => room.flow !== undefined);
}

/** The rooms of these flows, in the order given. */
export function roomsOf(rooms: readonly Room[], flowIds: readonly string[]): FlowRoom[] {
  return flowIds.flatMap((id) => flowRooms(rooms).filter(({ flow }) => flow.declaration.id === id));
}

export function flowsAhead({ rooms, company }: Pick<Scope, "rooms" | "company">): FlowRoom[] {
  return flowRooms(rooms).filter(({ flow }) => !company.submitted.includes(flow.declaration.id));
}

export function editsOf(section: Section): string[] {
  return (section.kind === "single" ? [section.update] : Object.values(section.edit)).map(({ id }) => id);
}

/** Whether the action gives or changes answers, which the readers of answers do better. */
export function isEdit({ declaration: { start, sections } }: Flow, id: string): boolean {
  return id === start.id || Object.values(sections).flatMap(editsOf).includes(id);
}

/** Whether it is about the flow's record, unlike a look-up that merely stands in its room. */
export function isOnRecord({ actions, declaration }: Flow, id: string): boolean {
  return id === declaration.submitWith || actions.some((action) => action.id === id);
}

/**
 * What the router may pick. Every form has a name and an address, so only the one at hand is edited,
 * and one that is not begun can only be started. The ids for navigation are no actions, and always run.
 */
export function inTheRunning(catalog: Catalog, scope: Scope, atHand?: string): (id: string) => boolean {
  const begun = roomsOf(scope.rooms, flowsBegun(scope.company)).map(({ id }) => id);
  const edited = atHand ? [atHand] : begun.length > 0 ? begun : [flowRooms(scope.rooms)[0]?.id];
  return (id) => {
    const room = scope.actions.get(id)?.room;
    if (!room) return !catalog.actions.has(id);
    const { flow } = room;
    if (!flow || edited.includes(room.id) || id === flow.declaration.start.id) return true;
    return begun.includes(room.id) ? !isEdit(flow, id) : !isOnRecord(flow, id);
  };
}
