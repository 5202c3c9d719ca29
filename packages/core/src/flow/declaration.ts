import type { Company } from "@prokura/db";
import type { Context, Wording } from "../action";
import type { Text } from "../text";
import type { Check } from "./note";
import type { Sections } from "./section";

/** Items get the ids 1, 2, 3 … in the order of the sections, unless they bring their own. */
type Prefill<Answers> = {
  [Key in keyof Answers]: Answers[Key] extends (infer Item)[] ? Partial<Item>[] : Answers[Key];
};

export interface FlowDeclaration<Answers = unknown, Declared extends Sections = Sections> {
  id: string;
  title: Text;
  sections: Declared;
  checks: readonly Check<Answers>[];
  get: Wording;
  start: Wording;
  abandon: Wording & { consequence: Text };
  /** Gives a read that explains the options of every choice. */
  choices?: Wording;
  /** The id of the action that returns the link to the preview. */
  submitWith: string;
  /** The id of the action that asks to change it after Submit. */
  reopenWith?: string;
  /** The name of the playbook that the model gets on entering it. */
  playbook?: string;
  /** Values that follow from an edit, by path. They are saved with it. */
  complete?(answers: Answers): Record<string, unknown>;
  /** What is known already, as stored values, with a list as an array. A record starts with it, and a draft keeps up with it. */
  prefill?(context: Context): Promise<Partial<Prefill<Answers>>>;
  /** What these answers tell later flows. */
  tells?(answers: Answers): object;
  /** What the answers say of the company itself. A fact is carried over whenever it changes here. */
  companyFacts?(answers: Answers): Partial<Company>;
}
