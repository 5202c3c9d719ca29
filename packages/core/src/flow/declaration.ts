import type { Company } from "@prokura/db";
import type { Wording } from "../action";
import type { Text } from "../text";
import type { Check } from "./note";
import type { Sections } from "./section";

export interface FlowDeclaration<Answers = unknown, Declared extends Sections = Sections> {
  id: string;
  title: Text;
  sections: Declared;
  checks: readonly Check<Answers>[];
  get: Wording;
  start: Wording;
  abandon: Wording & { consequence: Text };
  /** The id of the action that returns the link to the preview. */
  submitWith: string;
  /** The id of the action that asks to change it after Submit. */
  reopenWith?: string;
  /** The name of the playbook that the model gets on entering it. */
  playbook?: string;
  /** Values that follow from an edit, by path. They are saved with it. */
  complete?(answers: Answers): Record<string, unknown>;
  /** What the answers say of the company itself. A fact is carried over whenever it changes here. */
  companyFacts?(answers: Answers): Partial<Company>;
}
