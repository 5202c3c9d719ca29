import type { Context, Fields, PlainForm, Text } from "@prokura/core";
import type { Situation } from "../situation";

/** A step as the case page offers it. */
export interface Offer {
  /** The act as a verb; it is also the button's label. */
  label: Text;
  consequence: Text;
  form?: PlainForm<Fields>;
  run(context: Context, taken: Taken): Promise<void>;
}

export interface Taken {
  /** Null where the founder takes it. */
  staffId: string | null;
  values: Record<string, unknown>;
}

/** What staff can do to a case. It gives nothing where that cannot be done now. */
export type Step = (situation: Situation) => Offer | undefined;
