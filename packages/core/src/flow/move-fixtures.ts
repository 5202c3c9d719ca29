import type { Wording } from "../action";
import type { FlowDeclaration } from "./declaration";
import * as field from "./fields";
import { label } from "./fixtures";
import { list, section } from "./section";

const wording = (id: string): Wording => ({ id, label, summary: label });
const isShared = { "home.shared": true };

/** For tests: a small flow with conditional sections that share an action. */
export function moveDeclaration(): FlowDeclaration {
  const share = wording("share");
  const split = field.choice({ label, options: { even: { label, help: label }, byRoom: { label } } });
  return {
    id: "move",
    title: label,
    sections: {
      home: section({
        title: label,
        update: wording("home"),
        fields: {
          name: field.text({ label }),
          ...field.germanAddress({ label }),
          shared: field.yesNo({ label }),
        },
      }),
      rent: section({
        title: label,
        when: isShared,
        update: share,
        fields: { split, amount: field.estimate({ label, optional: true, mayBeLoss: true }) },
      }),
      mates: list({
        title: label,
        when: isShared,
        noun: label,
        addLabel: label,
        maxItems: 2,
        name: () => undefined,
        edit: { set: share },
        fields: { name: field.text({ label }) },
      }),
      rooms: section({
        title: label,
        when: { "rent.split": "byRoom" },
        update: share,
        fields: { count: field.count({ label }) },
      }),
    },
    checks: [],
    get: wording("get"),
    start: wording("start"),
    abandon: { ...wording("abandon"), consequence: label },
    choices: wording("choices"),
    submitWith: "link",
  };
}
