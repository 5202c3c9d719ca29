import { z } from "zod";
import { positionPattern } from "./paging";

export const longestSearch = 200;

const name = z.string().regex(/^[\w.-]{1,100}$/);

/** What is left out does not narrow the list. */
export const queueFilter = z
  .object({
    q: z.string().trim().max(longestSearch),
    whose: z.union([z.enum(["mine", "unassigned", "all"]), z.guid()]),
    /** `ours`: the staff's, or anyone's once the follow-up day has come. */
    turn: z.enum(["ours", "founder", "outside"]),
    /** `open`, `closed`, or one of `statusChoices`. */
    status: name,
    kind: name,
    overdue: z.literal("yes"),
    /** The last case of the page before. */
    after: z.string().regex(new RegExp(`^(open|closed)\\.${positionPattern}$`)),
  })
  .partial();

export type QueueFilter = z.infer<typeof queueFilter>;

export const queueViews = {
  ourTurn: { whose: "mine", turn: "ours", status: "open" },
  mine: { whose: "mine", status: "open" },
  unassigned: { whose: "unassigned", status: "open" },
  overdue: { whose: "all", status: "open", overdue: "yes" },
  open: { whose: "all", status: "open" },
  closed: { whose: "all", status: "closed" },
} as const satisfies Record<string, QueueFilter>;
