// What the registrations and the books both go by.
export * from "./bookkeeping";
export * from "./deadlines";
export * from "./holidays";
export * from "./vat";
