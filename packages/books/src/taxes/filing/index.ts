export * from "./returns";
