import type { BetaTextBlockParam } from "@anthropic-ai/sdk/resources/beta/messages";
import {
  type Action,
  audienceOf,
  type Catalog,
  type CompanyKind,
  fingerprint,
  isEntitled,
  isUndecided,
  type Library,
  type Playbook,
  type Room,
  type Router,
  type Standing,
} from "@prokura/core";
import type { Settings } from "@prokura/services";
import { coreRules } from "./core-rules";
import { toolFor, toolName } from "./tools";

/** All that a request is composed from. */
export interface Shelf {
  catalog: Catalog;
  library: Library;
  settings: Pick<Settings, "scoping" | "wire">;
}

/** What scoping needs. A platform is one. */
export interface Equipment extends Shelf {
  router: Router;
}

/** The first filter: all that one role in one kind of company could be offered. */
export interface Scope {
  company: CompanyKind;
  /** Each with only the actions in scope. */
  rooms: Room[];
  /** The rooms of records, while the company has yet to say what it is and this person could say so. */
  awaitingLegalForm: Room[];
  /** By id. */
  actions: ReadonlyMap<string, { action: Action; room: Room }>;
  idsByToolName: ReadonlyMap<string, string>;
  playbooks: Playbook[];
  /** The same bytes for everyone with this entitlement. */
  system: BetaTextBlockParam[];
  /** Changes with the entitlement, and with any release that rewords a tool or a prompt. */
  version: string;
}

export const companyDetails = "company.update";

const known = new WeakMap<Catalog, Map<string, Scope>>();

export function scopeFor(shelf: Shelf, { role, company }: Standing, scoping = shelf.settings.scoping): Scope {
  const scopes = known.get(shelf.catalog) ?? new Map<string, Scope>();
  const key = JSON.stringify([scoping, role, company]);
  const scope = scopes.get(key) ?? buildScope(shelf, { role, company }, scoping);
  known.set(shelf.catalog, scopes.set(key, scope));
  return scope;
}

/** What the person may really use, however the model's filters are set. */
export function entitledScope(shelf: Shelf, standing: Standing): Scope {
  return scopeFor(shelf, standing, "entitled");
}

function buildScope({ catalog, library }: Shelf, standing: Standing, scoping: Settings["scoping"]): Scope {
  const mayUse = (action: Action, room: Room): boolean =>
    scoping === "all" || isEntitled(audienceOf({ action, room }), standing);
  const rooms = catalog.rooms
    .map((room) => ({ ...room, actions: room.actions.filter((action) => mayUse(action, room)) }))
    .filter((room) => room.actions.length > 0);
  const actions = new Map(
    rooms.flatMap((room) => room.actions.map((action) => [action.id, { action, room }] as const)),
  );
  const playbooks = library.playbooks.filter((playbook) => playbook.actions.every((id) => actions.has(id)));

  const index = [
    listing(
      "Rooms",
      rooms.map(({ id, summary }) => `${id}: ${summary.en}`),
    ),
    listing(
      "Playbooks",
      playbooks.map(({ name, trigger }) => `${name}: ${trigger}`),
    ),
  ].filter(Boolean);
  const system = [coreRules, ...(index.length > 0 ? [index.join("\n")] : [])].map(
    (text): BetaTextBlockParam => ({ type: "text", text, cache_control: { type: "ephemeral", ttl: "1h" } }),
  );
  const wording = [rooms.map((room) => [room.prompt, room.actions.map(toolFor)]), playbooks];
  return {
    company: standing.company,
    rooms,
    awaitingLegalForm:
      isUndecided(standing.company) && actions.has(companyDetails)
        ? catalog.rooms.filter(({ id, openRecord }) => openRecord && !rooms.some((room) => room.id === id))
        : [],
    actions,
    idsByToolName: new Map([...actions.keys()].map((id) => [toolName(id), id])),
    playbooks,
    system,
    version: fingerprint([scoping, system, wording]),
  };
}

/** In characters. Whatever does not fit is still found by `need`, so the index cannot grow with the catalog. */
const longestListing = 1200;

function listing(title: string, lines: string[]): string {
  let length = 0;
  const fitting = lines.filter((line) => {
    length += line.length;
    return length <= longestListing;
  });
  const rest = fitting.length < lines.length ? ["and more"] : [];
  return lines.length > 0 ? [`${title}:`, ...fitting, ...rest].join("\n") : "";
}
