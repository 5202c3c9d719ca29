export { roadmapCalendar } from "./calendar";
export { companiesNearADeadline, queueReminders, remindOfDeadlines } from "./reminders";
export { roadmap } from "./room";
export * from "./view";
export { viewRoadmap } from "./view-roadmap";
