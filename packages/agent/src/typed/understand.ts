import { typedText } from "@prokura/core";
import { phrases } from "../guided/phrases";
import { joined } from "../labels";
import { readSameAddress } from "./addresses";
import { hasVerb, readChanges, readFieldName } from "./changes";
import { readFlowWords } from "./flow-actions";
import { fieldHelp } from "./help";
import type { Hearing, Intent, Reader, Situation } from "./intent";
import { readAddition, readRemoval } from "./lists";
import { readOpening } from "./opening";
import { readOtherFlow, readUndecided } from "./other-flows";
import { readSeveral } from "./people";
import { answerInSentence, exactAnswer, malformedAnswer, pickAmong, skipOrYes } from "./replies";
import { followRouter, readAfterSubmit, readOtherSubject, readPlainRequest } from "./requests";
import { undo } from "./routed";
import { withSpellingChecked } from "./spelling";
import { isNo, isQuestion, isSmallTalk, isUndo, isUnsure, isYes } from "./talk";

/** The surest readings come first. */
const readers: Reader[] = [
  readAfterSubmit,
  skipOrYes,
  exactAnswer,
  pickAmong,
  readSeveral,
  readRemoval,
  readAddition,
  readChanges,
  readUndecided,
  readOtherFlow,
  readSameAddress,
  (text, situation) => (hasVerb(text) ? readFieldName(text, situation) : undefined),
  readFlowWords,
  readPlainRequest,
  readFieldName,
  readOpening,
  answerInSentence,
  readOtherSubject,
  malformedAnswer,
];

/** What a typed message asks for. The last resort is to say what would be understood. */
export function understand(typed: string, hearing: Hearing | Situation): Intent[] {
  const text = typedText(typed.replace(/[\s,]*\n\s*/g, ", "));
  if (hearing.routed.sure === undo && isUndo(text)) return [{ open: undo }];
  if (isYes(text) || isNo(text)) {
    if (hearing.cardWaits) return [{ say: phrases.cardWaits }];
    if ("flow" in hearing && hearing.focus?.askedBack) return [{ say: phrases.yesToWhat }];
  }
  return (
    ("flow" in hearing ? readInFlow(text, hearing) : undefined) ??
    followRouter(text, hearing) ??
    atALoss(text, hearing)
  );
}

function readInFlow(text: string, situation: Situation): Intent[] | undefined {
  for (const read of readers) {
    const intents = read(text, situation);
    if (intents) return intents.map((intent) => withSpellingChecked(intent, situation.evaluation.sheet));
  }
  return undefined;
}

function atALoss(text: string, hearing: Hearing | Situation): Intent[] {
  const isTalk = isSmallTalk(text) || isUnsure(text);
  const verdict = isTalk ? [] : [{ say: isQuestion(text) ? phrases.noArticle : phrases.notUnderstood }];
  if (!("flow" in hearing)) return [...verdict, { say: phrases.abilities }];
  return [
    ...verdict,
    ...fieldHelp(text, hearing),
    { say: joined([phrases.abilities, phrases.abilitiesInFlow], " ") },
  ];
}
