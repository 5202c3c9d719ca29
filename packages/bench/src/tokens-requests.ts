import { type Equipment, firstRequest } from "@prokura/agent";
import { heldOut } from "@prokura/catalog";
import { blankCompany, type Evaluation, type Standing } from "@prokura/core";
import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { type Figure, figure } from "./figures";
import { registrations } from "./registrations";
import { inSameRooms, inTenfoldRooms, tenfoldRouter } from "./tokens-catalogs";

type Drafts = Record<string, Evaluation>;

/** System prompt, tools and messages as the JSON that is sent, with the person's words blanked. */
function tokensFor(equipment: Equipment, text: string, drafts: Drafts = {}): number {
  const legalForm = drafts.freelancer_tax ? "soleTrader" : "gmbh";
  const owner: Standing = {
    role: "owner",
    company: { ...blankCompany, legalForm, drafts: Object.keys(drafts) },
  };
  const { system, tools, messages } = firstRequest(equipment, owner, text, { drafts });
  return countTokens(
    JSON.stringify({ system, tools, messages }, (key, value) =>
      key === "text" && value === text ? "" : value,
    ),
  );
}

/** `complete` is the incorporation's record for two founders. */
export function* requestFigures(ours: Equipment, complete: Evaluation): Generator<Figure> {
  const built = heldOut("test").filter(({ label }) => {
    const room = ours.catalog.actions.get(label)?.room;
    return room && !registrations.some((one) => one.room === room.id);
  });
  const outside = built.filter(({ label }) => !ours.catalog.actions.get(label)?.room.flow);
  const cases = [
    { name: "median outside the flows", target: 1500, messages: outside, rank: 0.5 },
    { name: "largest, empty flow", target: 5000, messages: built, rank: 1 },
    {
      name: "largest, complete flow",
      target: 5000,
      messages: built,
      rank: 1,
      drafts: { incorporation: complete },
    },
  ];
  const router = tenfoldRouter(ours.catalog);
  const [sameRooms, moreRooms] = [inSameRooms({ ...ours, router }), inTenfoldRooms({ ...ours, router })];

  for (const { name, target, messages, rank, drafts } of cases) {
    const measure = (equipment: Equipment): number =>
      messages.map(({ text }) => tokensFor(equipment, text, drafts)).sort((one, other) => one - other)[
        Math.ceil(rank * (messages.length - 1))
      ] ?? Number.NaN;
    const flat = (equipment: Equipment): number =>
      tokensFor({ ...equipment, settings: { ...equipment.settings, scoping: "entitled" } }, "Hello", drafts);
    const tokens = (variant: string, count: number, against: Parameters<typeof figure>[3]): Figure =>
      figure(`first request (o200k), ${name}${variant}`, "tokens", count, against);

    const [now, tenfold] = [measure(ours), measure(sameRooms)];
    yield tokens("", now, { target });
    yield tokens(", against the flat list", now, { baseline: flat(ours) });
    yield tokens(", 10 × the actions", tenfold, { baseline: now, target: 1.1 });
    yield tokens(", 10 × the actions, against their flat list", tenfold, { baseline: flat(sameRooms) });
    yield tokens(", 10 × the rooms and playbooks", measure(moreRooms), { baseline: now, target: 1.1 });
  }
}

/** The largest first request for a message about this room, with its record in each of these states. */
export function* registrationFigures(
  ours: Equipment,
  room: string,
  records: Record<string, Evaluation>,
): Generator<Figure> {
  const messages = heldOut("test").filter(({ label }) => ours.catalog.actions.get(label)?.room.id === room);
  for (const [state, record] of Object.entries(records)) {
    const largest = Math.max(...messages.map(({ text }) => tokensFor(ours, text, { [room]: record })));
    yield figure(`first request (o200k), largest, ${state} ${room}`, "tokens", largest, { target: 5000 });
  }
}
