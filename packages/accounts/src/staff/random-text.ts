import { randomInt } from "node:crypto";

/** Without the characters that are mistaken for each other on paper. */
const unmistakable = "abcdefghjkmnpqrstuvwxyz23456789";

export function randomText(alphabet: string, length: number): string {
  return Array.from({ length }, () => alphabet[randomInt(alphabet.length)]).join("");
}

function inGroups(groups: number): string {
  return Array.from({ length: groups }, () => randomText(unmistakable, 5)).join("-");
}

/** 99 bits. */
export const readablePassword = (): string => inGroups(4);

/** 49 bits, behind the password and the lockout. */
export const recoveryCode = (): string => inGroups(2);
