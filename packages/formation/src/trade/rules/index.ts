import type { Check } from "@prokura/core";
import { scriptRule } from "../../incorporation/rules/script";
import type { Trade } from "../sections";
import { activityRules, basicRules, placeRules, staffRule } from "./business";
import { deadlineRules } from "./deadlines";
import { ownerRules } from "./owners";
import { flagRules, outstandingRules } from "./permits";

export const checks: Check<Trade>[] = [
  scriptRule,
  basicRules,
  deadlineRules,
  activityRules,
  flagRules,
  staffRule,
  placeRules,
  outstandingRules,
  ownerRules,
];
