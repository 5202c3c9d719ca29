import { type ChatState, currentConversation, type NumberedEvent, readChat } from "@prokura/agent";
import { listUploads, type ShownUpload } from "@prokura/books";
import {
  anyRole,
  type Context,
  countCaseNews,
  type FlowView,
  frozenRevisions,
  isEntitled,
  noting,
  type Room,
  reading,
  refuseAsNotFound,
  undoneRevisions,
  viewFlow,
  waitingReviews,
} from "@prokura/core";
import type { Platform } from "@prokura/services";
import { type CardView, closeLapsed, listCards, type Person } from "@prokura/signoff";

export interface ChatUpdate {
  state: ChatState;
  events: NumberedEvent[];
}

/** What the lines and cards of the transcript need in order to show where they stand. */
export interface Outcomes {
  cards: CardView[];
  undone: number[];
  /** The revisions whose work a Submit has frozen. Their lines offer no Undo. */
  frozen: number[];
}

/** What the parts that the server draws were made from. */
export interface Basis {
  revision: number;
  /** Differs once the person's rooms or the waiting reviews do, or a case has news. */
  outline: string;
}

export interface WorkspaceUpdate {
  /** Null where the room has no form for this person. */
  form: FlowView | null;
  chat: ChatUpdate;
  outcomes: Outcomes;
  basis: Basis;
  /** Null where the person may not upload. */
  uploads: ShownUpload[] | null;
}

export const allParts = ["form", "chat", "outcomes", "basis", "uploads"] as const;

/** An older line still offers Undo, which then says why it cannot. */
const undoLookBack = 2000;

export function roomNamed(platform: Platform, id: string): Room {
  return platform.catalog.rooms.find((room) => room.id === id) ?? refuseAsNotFound();
}

export function loadForm(platform: Platform, person: Person, room: Room): Promise<FlowView> {
  const flow = room.flow ?? refuseAsNotFound();
  return reading(platform, { actor: person, roles: room.roles, suits: room.suits }, (context) =>
    viewFlow(context, room, flow),
  );
}

export function roomsOpenTo(context: Context): Room[] {
  return context.catalog.rooms.filter((room) => isEntitled(room, context));
}

async function basisOf(context: Context): Promise<Basis> {
  const ids = [...roomsOpenTo(context), ...(await waitingReviews(context))].map(({ id }) => id);
  return { revision: context.revision, outline: [...ids, await countCaseNews(context)].join() };
}

export interface Place {
  room: Room;
  conversationId: string;
  /** The last event that the browser has. */
  after: number;
}

export async function loadWorkspace<Part extends keyof WorkspaceUpdate>(
  platform: Platform,
  person: Person,
  { room, conversationId, after }: Place,
  parts: readonly Part[],
): Promise<Pick<WorkspaceUpdate, Part>> {
  const loaders = {
    form: () =>
      reading(platform, { actor: person, roles: anyRole }, async (context) =>
        room.flow && isEntitled(room, context) ? viewFlow(context, room, room.flow) : null,
      ),
    chat: () => readChat(platform, person, { conversationId, after, page: room.id }),
    outcomes: () =>
      noting(platform, { actor: person, roles: anyRole }, async (context) => {
        await closeLapsed(context);
        const since = context.revision - undoLookBack;
        return {
          cards: await listCards(context, conversationId),
          undone: await undoneRevisions(context, since),
          frozen: await frozenRevisions(context, since),
        };
      }),
    basis: () => reading(platform, { actor: person, roles: anyRole }, basisOf),
    uploads: () =>
      reading(platform, { actor: person, roles: anyRole }, (context) => listUploads(context, conversationId)),
  };
  return Object.fromEntries(await Promise.all(parts.map(async (part) => [part, await loaders[part]()])));
}

/** The whole workspace, at the person's latest conversation. */
export async function openWorkspace(
  platform: Platform,
  person: Person,
  room: Room,
): Promise<WorkspaceUpdate> {
  const conversationId = await currentConversation(platform, person);
  return loadWorkspace(platform, person, { room, conversationId, after: 0 }, allParts);
}
