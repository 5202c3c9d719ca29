/** The little that a conversation remembers. Everything else about the next question comes from the record. */
export interface Focus {
  /** Where the person last spoke, or where that has led them. */
  room?: string;
  /** A field or an item to ask about first. For a field it lapses once the answer is no longer `was`. */
  goTo?: { path: string; was?: unknown };
  /** Places that a typed message could have meant, and the value it gave. */
  among?: { paths: string[]; value?: string };
  /** The last reply asked something of its own, so a bare yes or no may be meant for that. */
  askedBack?: boolean;
  /** Ids of questions left for the end, oldest first. */
  skipped?: string[];
  /** Ids of rules that were broken by changing an earlier answer. */
  raised?: string[];
  /** What the person has been told about why no model answers. */
  told?: Absence;
}

export type Absence = "noModel" | "allowanceSpent" | "outage";
