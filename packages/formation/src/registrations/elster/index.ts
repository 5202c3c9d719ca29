// Element names are as seen in public software that files with ELSTER, for want of the official schema.
// ERiC refuses a wrong name but not a wrong meaning, so a code is never guessed.
export * from "./advisers";
export * from "./bank";
export * from "./elements";
export * from "./people";
export * from "./schema";
export * from "./test-case";
export * from "./vat";
