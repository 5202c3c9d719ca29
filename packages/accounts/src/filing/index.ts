export * from "./desk";
export * from "./elster-text";
export * from "./proof";
