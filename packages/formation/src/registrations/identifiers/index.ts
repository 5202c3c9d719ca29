export * from "@prokura/accounts/identifiers";
