export { roadmapCalendar } from "./calendar";
export { tickStep } from "./marks";
export { companiesNearADeadline, queueReminders, remindOfDeadlines } from "./reminders";
export { roadmap } from "./room";
export * from "./view";
export { viewRoadmap } from "./view-roadmap";
