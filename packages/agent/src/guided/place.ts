import type { CompanyKind } from "@prokura/core";
import type { OpenChat } from "../chat";
import { type FlowRoom, flowRooms, roomsOf } from "../scope/flows";
import type { Focus } from "./focus";

export interface Place {
  /** Whose flow guided mode leads through. */
  led: FlowRoom | undefined;
  /** Names the room that the person is in. What was put off in another room does not come along. */
  focus: Focus;
}

/**
 * The person is on the page that is open, or else where the conversation last led, until that form is done and
 * another waits. Beside a page without a form nothing is asked, but a form that is behind them can be spoken of.
 */
export function placeOf(company: CompanyKind, { conversation, rooms, page }: OpenChat): Place {
  const focus = conversation.focus as Focus;
  const [draft] = roomsOf(rooms, company.drafts);
  const done = roomsOf(rooms, company.submitted);
  const movesOn = draft && done.some(({ id }) => id === focus.room);
  const wanted = page ?? (movesOn ? draft.id : focus.room);
  // A registered company has lost its founding's room, and is not therefore in the next form.
  const first = company.submitted.length > 0 ? rooms[0] : flowRooms(rooms)[0];
  const room = rooms.find(({ id }) => id === wanted) ?? draft ?? done[0] ?? first;
  const stays = focus.room === undefined || focus.room === room?.id;
  return {
    led: flowRooms(rooms).find(({ id }) => id === room?.id) ?? done[0],
    focus: { ...(stays ? focus : { told: focus.told }), room: room?.id },
  };
}
