"use client";

// A boundary of its own keeps the navigation on the screen.
export { default } from "../error";
